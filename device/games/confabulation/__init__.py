"""The pages of Confabulation."""

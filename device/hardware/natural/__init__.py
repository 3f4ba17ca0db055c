"""The natural voice: a Piper model that the family installs, run on onnxruntime."""

"""Models: one small protocol, litellm and llama.cpp behind it, and the calls that they leave."""

"""RiskTrace: forensics for multi-agent LLM debates."""

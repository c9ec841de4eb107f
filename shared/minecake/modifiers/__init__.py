"""Modifiers let any feature change mining or selling, without either knowing of the feature."""

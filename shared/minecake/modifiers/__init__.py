"""How any feature changes mining or selling, without mining or selling knowing of it."""

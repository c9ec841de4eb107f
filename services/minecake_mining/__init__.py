"""Turns a batch of swings into claimed blocks and gains."""

"""A failure that the command explains in a sentence, with no traceback."""


class ToolError(Exception):
    pass

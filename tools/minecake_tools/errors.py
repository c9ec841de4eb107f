"""The command explains a ToolError in a sentence, with no traceback."""


class ToolError(Exception):
    pass

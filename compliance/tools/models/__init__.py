from compliance.tools.models.checks import Judging, Precheck, SeenPhoto
from compliance.tools.models.kinds import Example, Lesson, ToolKind
from compliance.tools.models.register import Tool

__all__ = ["Example", "Judging", "Lesson", "Precheck", "SeenPhoto", "Tool", "ToolKind"]

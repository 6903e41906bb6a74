"""The languages. Each is a folder that describes itself in a LANGUAGE, and holds its driver."""

from frogjump.check.languages import c, cpp, go, java, javascript, python, typescript
from frogjump.check.languages.interface import Language

LANGUAGES: list[Language] = [
    folder.LANGUAGE for folder in (c, cpp, go, java, javascript, python, typescript)
]
BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}

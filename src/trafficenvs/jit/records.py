"""Declare a record once, as a class: it is the NumPy type of the rows, and the type that a kernel sees."""

from typing import Annotated, Any, ClassVar, get_type_hints

import numpy as np

F4 = Annotated[float, "f4"]
F8 = Annotated[float, "f8"]
I1 = Annotated[int, "i1"]
I2 = Annotated[int, "i2"]
I4 = Annotated[int, "i4"]
I8 = Annotated[int, "i8"]
U1 = Annotated[int, "u1"]
U4 = Annotated[int, "u4"]
U8 = Annotated[int, "u8"]
Flag = Annotated[bool, "?"]


class Record:
    """Subclasses list their fields as annotations, such as `speed: F4`. They are never instantiated."""

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        hints = get_type_hints(cls, include_extras=True)
        fields = [(name, hint.__metadata__[0]) for name, hint in hints.items() if name != "dtype"]
        cls.dtype = np.dtype(fields, align=True)

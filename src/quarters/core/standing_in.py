"""A subclass of a built-in type that a program gets under the type's own name."""


class StandsIn(type):
    """With `_native = set`, `isinstance(x, TheSubclass)` is true of Python's own sets too."""

    def __instancecheck__(cls, instance: object) -> bool:
        return cls.__subclasscheck__(type(instance))

    def __subclasscheck__(cls, subclass: type) -> bool:
        native = cls.__dict__.get("_native")
        return issubclass(subclass, native) if native else super().__subclasscheck__(subclass)

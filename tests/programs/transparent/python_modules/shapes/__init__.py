from .square import side

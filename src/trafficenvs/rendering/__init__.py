"""Pictures of traffic, drawn without a display."""

from trafficenvs.rendering.renderer import Renderer, draw_map

__all__ = ["Renderer", "draw_map"]

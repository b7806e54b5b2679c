"""Frames of a running engine, and maps of a scenario."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import PLACES, Engine
from trafficenvs.rendering import colours
from trafficenvs.rendering.canvas import Canvas
from trafficenvs.rendering.captions import draw_clock, draw_footer, draw_names
from trafficenvs.rendering.incidents import LEGEND, IncidentPainter
from trafficenvs.rendering.lane_shapes import LANE_WIDTH, LaneShapes
from trafficenvs.rendering.lights import LightBars
from trafficenvs.rendering.pedestrians import PedestrianPainter
from trafficenvs.rendering.roads import draw_roads
from trafficenvs.rendering.vehicles import Routes, VehiclePainter
from trafficenvs.rendering.view import Area, choose_view, signal_positions
from trafficenvs.scenario.disruptions import holding
from trafficenvs.scenario.scenario import Scenario


class Renderer:
    """Draws a scenario's roads once, and then its lights, vehicles and pedestrians for each frame."""

    def __init__(self, scenario: Scenario, area: Area = None, size: int | None = None) -> None:
        self.scenario = scenario
        self.look_at(area, size)

    def look_at(self, area: Area = None, size: int | None = None) -> None:
        """Choose what later frames show.

        Args:
            area: A signal's id, "all", or (west, south, east, north) in the network's metres. By default, a
                lone junction is seen from close by, and any other network whole.
            size: Pixels on the map's longer side.
        """
        self.view = view = choose_view(self.scenario, area, size)
        layout = LaneShapes(self.scenario.network, view)
        self._lights, self._vehicles = LightBars(layout), VehiclePainter(layout, self.scenario.demand)
        self._incidents = IncidentPainter(layout)
        self._pedestrians = PedestrianPainter(layout) if self.scenario.pedestrians else None
        self._canvas = Canvas(view.width, view.height, colours.GROUND)
        draw_roads(self._canvas, layout)
        self._roads = self._canvas.pixels.copy()
        self._footers: dict[tuple[bool, frozenset[int]], NDArray[Any]] = {}

    def frame(self, engine: Engine, world: int = 0, routes: Routes | None = None) -> NDArray[np.uint8]:
        """One world now, as `[row, column, RGB]`. `routes` has the roads of each guided vehicle, by trip."""
        engine.read_vehicles(PLACES)
        io, canvas = engine.io, self._canvas
        canvas.pixels[:] = self._roads
        if together := holding(engine.disruptions[world], io.time[world]):
            self._incidents.draw_lanes(canvas, together)
        self._vehicles.draw(canvas, io.vehicles[world, : io.vehicle_count[world]], routes or {})
        self._lights.draw(canvas, states := engine.lights(world))
        if self._pedestrians:
            self._pedestrians.draw(canvas, engine.pedestrians(world), states)
        self._incidents.draw_signals(canvas, together)
        self._cover_footer(routes is not None, frozenset(item.kind for item in together))
        draw_clock(canvas, self.view, io.time[world])
        return canvas.rgb()

    def _cover_footer(self, guided: bool, incidents: frozenset[int]) -> None:
        strip = self._canvas.pixels[-self.view.footer :]
        if (key := (guided, incidents)) not in self._footers:
            kinds = {*map(colours.vehicle_kind, self.scenario.demand.type_classes), "guided" * guided}
            legend = [LEGEND[kind] for kind in sorted(incidents)]
            legend += [kind for kind in colours.VEHICLES if kind in kinds]
            legend += ["pedestrian"] if self._pedestrians else []
            draw_footer(self._canvas, self.view, [*legend, "standing"])
            self._footers[key] = strip.copy()
        strip[:] = self._footers[key]


def draw_map(scenario: Scenario, area: Area = "all", size: int | None = None) -> NDArray[np.uint8]:
    """The empty roads with the signals' names, as `[row, column, RGB]`; see `Renderer.look_at`."""
    view = choose_view(scenario, area, size)
    layout = LaneShapes(scenario.network, view)
    canvas = Canvas(view.width, view.height, colours.GROUND)
    draw_roads(canvas, layout)
    places = {name: view.project(place) for name, place in signal_positions(scenario.network).items()}
    draw_names(canvas, view, places, 2.5 * LANE_WIDTH * layout.across)
    draw_footer(canvas, view, ())
    return canvas.rgb()

"""A compiler for functions that only compiled code calls.

Numba optimises and assembles every function together with all that it calls, so a deep call tree is
compiled many times over. This leaves both steps to the kernel at the top, which cuts the time by half.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_machinery import register_pass
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering


class _LinkOnlyLibrary(JITCodeLibrary):
    codegen = SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Lower(Lower):
    def pre_lower(self) -> None:
        super().pre_lower()
        if not self.flags.forceinline:  # left to itself, LLVM inlines everything into one huge function
            self.function.attributes.add("noinline")


@register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(NativeLowering):
    _name = "trafficenvs_lowering"
    lowering_class = _Lower


class InnerCompiler(CompilerBase):
    def define_pipelines(self) -> list[Any]:
        state = self.state
        state.library = _LinkOnlyLibrary(state.targetctx.codegen(), state.func_id.func_qualname)
        manager = DefaultPassBuilder.define_nopython_pipeline(state)
        manager.passes = [
            (_Lowering if step is NativeLowering else step, name) for step, name in manager.passes
        ]
        manager.finalize()
        return [manager]

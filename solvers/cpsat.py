"""Runs CP-SAT on a model. The only module that imports OR-Tools."""

import time
from typing import NamedTuple

# The compiled module alone: its Python wrapper `cp_model` loads pandas, which takes half a second.
from ortools.sat.python import cp_model_helper as sat

from solvers.model import Model, Truth

_PARAMETERS: dict[str, object] = {
    "num_workers": 1,
    "enumerate_all_solutions": True,
    "linearization_level": 0,
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "max_presolve_iterations": 1,
    # CP-SAT's own handler would leave Ctrl-C killing the interpreter after the solve.
    "catch_sigint_signal": False,
}


class Batch(NamedTuple):
    assignments: list[Truth]
    # Proved: the model has no other assignment.
    complete: bool


class Engine:
    """Searches a model, again and again while constraints are added to it."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._proto = sat.CpModelProto()
        self._loaded = 0

    def search(self, most: int) -> Batch:
        """Up to `most` assignments. Fewer in a batch that is not complete means that time ran out."""
        model = self._model
        if not self._proto.merge_text_format("".join(model.statements[self._loaded :])):
            raise RuntimeError("CP-SAT cannot read the model")
        self._loaded = len(model.statements)
        parameters = sat.SatParameters()
        for name, value in (_PARAMETERS | model.tuning).items():
            setattr(parameters, name, value)
        if model.seed is not None:
            parameters.random_seed = model.seed
            parameters.merge_text_format("initial_polarity:POLARITY_RANDOM preferred_variable_order:IN_RANDOM_ORDER")
        parameters.max_time_in_seconds = max(model.deadline - time.monotonic(), 0.0)
        collector = _Collector(most)
        solver = sat.SolveWrapper()
        solver.set_parameters(parameters)
        solver.add_solution_callback(collector)
        status = solver.solve(self._proto).status
        if status == sat.CpSolverStatus.MODEL_INVALID:
            raise RuntimeError(f"the encoding is invalid: {sat.CpSatHelper.validate_model(self._proto)}")
        finished = status in (sat.CpSolverStatus.OPTIMAL, sat.CpSolverStatus.INFEASIBLE)
        return Batch(collector.found, finished and len(collector.found) < most)


class _Collector(sat.SolutionCallback):
    def __init__(self, most: int) -> None:
        super().__init__()
        self.found: list[Truth] = []
        self._most = most

    def OnSolutionCallback(self) -> None:
        values = list(self.Response().solution)
        self.found.append(lambda literal: values[literal] == 1 if literal >= 0 else values[~literal] == 0)
        if len(self.found) >= self._most:
            self.StopSearch()

"""Early-warning classifiers that catch the most events while precision stays above a floor.

Names are imported on first use, so that the command line starts without loading torch.
"""

from importlib import import_module
from typing import Any

_NAMES = {
    "metrics": "Counts Curve alarm_curve binary_cross_entropy count_alarms recall_at_precision"
    " recall_at_precision_scorer search_threshold",
    "bounds": "Bounds HingeBounds LogBounds",
    "sigmoid_bounds": "SigmoidBounds",
    "objective": "MinPrecisionLoss",
    "adversarial": "AdversarialLoss",
    "grid": "Runs",
    "training": "train_grid",
    "selection": "rank_runs",
    "racing": "race_grid",
    "guarantee": "OperatingPoint choose_threshold",
    "alarm_estimator": "FloorNotMetError FloorNotMetWarning",
    "classifier": "MinPrecisionClassifier load",
    "threshold": "MinPrecisionThreshold",
    "feed": "FeedWarning",
    "repeats": "RepeatedPatientsError",
    "recipe": "Recipe",
    "cohort": "Cohort",
    "datasets": "cohort_from_frames load_eicu load_meds load_mimic3 load_mimic_extract load_physionet2012"
    " load_physionet2019 simulate_cohort",
    "features": "featurize",
    "tasks": "Task rolling_task stay_task",
}
_MODULE_OF = {name: module for module, names in _NAMES.items() for name in names.split()}
__all__ = [*_MODULE_OF, "datasets", "plots"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'false_alarm' has no attribute {name!r}")
    module = import_module(f"false_alarm.{_MODULE_OF.get(name, name)}")
    return getattr(module, name) if name in _MODULE_OF else module


def __dir__() -> list[str]:
    return list(__all__)

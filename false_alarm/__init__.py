"""Early-warning classifiers that catch the most events while precision stays above a floor.

Names are imported on first use, so that the command line starts without loading torch.
"""

import os
from importlib import import_module
from typing import Any

if "," in os.environ.get("OMP_NUM_THREADS", ""):  # numexpr, which pandas imports, fails on a list of numbers.
    os.environ.setdefault("NUMEXPR_NUM_THREADS", os.environ["OMP_NUM_THREADS"].partition(",")[0])

_NAMES = {
    "metrics": [
        "Counts",
        "Curve",
        "alarm_curve",
        "binary_cross_entropy",
        "count_alarms",
        "recall_at_precision",
        "recall_at_precision_scorer",
        "search_threshold",
    ],
    "losses.bounds": ["Bounds", "HingeBounds", "LogBounds"],
    "losses.sigmoid_bounds": ["SigmoidBounds"],
    "losses.loss": ["MinPrecisionLoss"],
    "training.grid": ["Runs"],
    "training.trainer": ["train_grid"],
    "training.selection": ["rank_runs"],
    "training.racing": ["race_grid"],
    "experiments.adversarial": ["AdversarialLoss"],
    "guarantee.operating_point": ["OperatingPoint", "choose_threshold"],
    "guarantee.monitor": ["monitor_floor"],
    "models.preprocessing": ["Encoder"],
    "models.card": ["Card"],
    "inputs.feed": ["FeedWarning"],
    "inputs.recipe": ["Recipe"],
    "patients.repeats": ["RepeatedPatientsError"],
    "estimators.alarm_estimator": ["FloorNotMetError", "FloorNotMetWarning"],
    "estimators.classifier": ["MinPrecisionClassifier", "load"],
    "estimators.threshold": ["MinPrecisionThreshold"],
    "estimators.old_pickles": ["old_module_names"],
    "cohorts.cohort": ["Cohort"],
    "cohorts.features": ["featurize"],
    "cohorts.tasks": ["Task", "rolling_task", "stay_task"],
    "datasets": [
        "cohort_from_frames",
        "load_eicu",
        "load_meds",
        "load_mimic3",
        "load_mimic_extract",
        "load_physionet2012",
        "load_physionet2019",
        "simulate_cohort",
    ],
    "workflow.preparing": ["admitted_between", "describe_variables", "make_features"],
    "workflow.card_files": ["apply_card", "read_card", "write_card"],
    "workflow.fitting": ["fit_table"],
    "workflow.predicting": ["predict_stays", "predict_table"],
    "workflow.evaluation": ["certify_table", "evaluate_table"],
    "workflow.report": ["write_report"],
}
_MODULE_OF = {name: module for module, names in _NAMES.items() for name in names}
__all__ = [*_MODULE_OF, "datasets", "plots"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'false_alarm' has no attribute {name!r}")
    module = import_module(f"false_alarm.{_MODULE_OF.get(name, name)}")
    return getattr(module, name) if name in _MODULE_OF else module


def __dir__() -> list[str]:
    return list(__all__)

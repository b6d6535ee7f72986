"""Data sources. Each one gives a `Cohort`."""

from false_alarm.datasets.downloads import download
from false_alarm.datasets.eicu import load_eicu, load_eicu_hourly
from false_alarm.datasets.frames import cohort_from_frames
from false_alarm.datasets.meds import load_meds
from false_alarm.datasets.mimic3 import load_mimic3
from false_alarm.datasets.mimic_extract import load_mimic_extract
from false_alarm.datasets.named import load_named
from false_alarm.datasets.physionet import load_physionet2012, load_physionet2019
from false_alarm.datasets.simulator import simulate_cohort

__all__ = [
    "cohort_from_frames",
    "download",
    "load_eicu",
    "load_eicu_hourly",
    "load_meds",
    "load_mimic3",
    "load_mimic_extract",
    "load_named",
    "load_physionet2012",
    "load_physionet2019",
    "simulate_cohort",
]

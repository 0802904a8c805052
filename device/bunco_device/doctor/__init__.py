"""`bunco doctor`: a table's self-test."""

from bunco_device.doctor.context import Context
from bunco_device.doctor.examination import examine
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.doctor.reader import Sample
from bunco_device.doctor.report import report

__all__ = ["Context", "Finding", "Sample", "Verdict", "examine", "report"]

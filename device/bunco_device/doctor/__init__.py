"""`bunco doctor`: a table's self-test."""

from bunco_device.doctor.context import Visit
from bunco_device.doctor.examination import examine
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.doctor.reader import Sample
from bunco_device.doctor.report import report

__all__ = ["Finding", "Sample", "Verdict", "Visit", "examine", "report"]

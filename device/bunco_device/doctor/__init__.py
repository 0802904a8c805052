"""`bunco doctor`: a table's self-test."""

from bunco_device.doctor.examination import examine
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.doctor.reader import Sample
from bunco_device.doctor.report import report
from bunco_device.doctor.visit import Visit

__all__ = ["Finding", "Sample", "Verdict", "Visit", "examine", "report"]

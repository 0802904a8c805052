.PHONY: test-oldest wheels test-install test-boot test-windows

OLDEST := build/oldest
ON_A_LAPTOP := tests/deploy/test_laptop.py tests/deploy/test_launch.py tests/disk tests/formats \
	tests/device/storage tests/hub/store tests/hub/club tests/hub/house_rules

# On Bookworm's numpy, with the last OpenCV that runs on it; the hub uses neither. Needs Python 3.11.
test-oldest: $(OLDEST)/.made
	$(OLDEST)/bin/pytest -n 2 $(or $(ARGS),--ignore tests/hub)

$(OLDEST)/.made: pyproject.toml
	$(PYTHON) -m venv $(OLDEST)
	$(OLDEST)/bin/python -m pip install --quiet --only-binary numpy -e '.[test]' \
		'numpy==1.24.2' 'opencv-python-headless==4.11.*'
	$(OLDEST)/bin/python -m pip install --quiet --no-deps picamera2
	@touch $@

# What a laptop runs, on Windows' Python under Wine. The script names what it needs.
test-windows: .venv/.run
	deploy/checks/wine.sh python -m pytest -n 2 -p no:cacheprovider $(or $(ARGS),$(ON_A_LAPTOP))

wheels: | $(BIN)/python
	PYTHON=$(BIN)/python deploy/checks/wheels.sh

# The installer, for real, in a Debian root. Needs sudo and debootstrap.
test-install:
	deploy/checks/debian-root.sh $(ARGS)

# The installer and an evening on arm64 Trixie, booted under QEMU. Needs sudo.
test-boot: .venv/.run
	$(BIN)/python -u -m deploy.checks.boot $(ARGS)

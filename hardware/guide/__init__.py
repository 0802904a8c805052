"""Makes the parts of the build guide that follow from the code. Run `make guide`."""

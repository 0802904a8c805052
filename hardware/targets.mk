.PHONY: stl board guide renders

STLS := $(patsubst %,build/stl/%.stl,tray console box lid post boom plate clashes)

# The printed parts. For example: make -B stl SIZES='-D view=[62.2,48.8]'
stl: $(STLS) .venv/.run
	$(BIN)/python hardware/tray/check.py build/stl

build/stl/%.stl: $(wildcard hardware/tray/*.scad)
	@mkdir -p $(@D)
	openscad --quiet --hardwarnings --export-format asciistl -o $@ -D 'part="$*"' $(SIZES) \
		hardware/tray/tray.scad

# The circuit board's KiCad files, Gerbers, drill files and picture. It fails if a check does.
board: .venv/.run
	$(BIN)/python -m hardware.board build/board

# The wiring diagram, and the tables in docs/build.md and docs/board.md.
guide: .venv/.run
	$(BIN)/python -m hardware.guide

# The guide's pictures. Without a display: xvfb-run make renders
renders: board docs/images/build-tray.png docs/images/build-box_lid.png
	cp build/board/board.png docs/images/circuit-board.png

docs/images/build-%.png: $(wildcard hardware/tray/*.scad)
	openscad --quiet --imgsize 900,800 --colorscheme Tomorrow --camera 25,15,105,62,0,-25,1400 \
		-o $@ hardware/tray/$*.scad

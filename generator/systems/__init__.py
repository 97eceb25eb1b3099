"""The bundled game systems. The core never imports them: see generator/system.py."""

"""The least that any toy on this stack does: load one cached kernel and show a GL window."""

import os

import moderngl
import numpy as np
import pygame

from tests.benchmarks import plain

plain.classic(*np.zeros((2, 135, 240), np.float32), 2, 0.5, 0.99)
pygame.display.init()
window = pygame.Window("Bare", (960, 540), opengl=True)
moderngl.create_context(libgl="libGL.so.1", libx11="libX11.so.6").clear(0.1, 0.6, 0.7)
window.flip()
os._exit(0)

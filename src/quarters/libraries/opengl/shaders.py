"""OpenGL.GL.shaders, which can be imported and not used."""

from quarters.libraries.opengl.error import refusing

globals().update(refusing("compileProgram compileShader glUseProgram"))

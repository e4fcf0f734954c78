// Draws the game's frames: textured, tinted triangles, straight onto the page's canvas.
// The other end, and the layout of what it sends, is in package canvas.
"use strict";

const vertexShader = `#version 300 es
layout(location = 0) in vec4 place; // It is in the canvas, and in the texture, in pixels.
layout(location = 1) in vec4 tint;
uniform vec2 canvasSize;
uniform highp sampler2D sheet;
out vec2 texel;
out vec4 colour;
void main() {
  // A nudge keeps an edge that lies on the middle of a pixel from falling either way.
  gl_Position = vec4(((place.xy + 1. / 64.) / canvasSize * 2. - 1.) * vec2(1, -1), 0, 1);
  texel = place.zw / vec2(textureSize(sheet, 0));
  colour = tint;
}`;

const fragmentShader = `#version 300 es
precision highp float;
uniform highp sampler2D sheet;
in vec2 texel;
in vec4 colour;
out vec4 pixel;
void main() { pixel = texture(sheet, texel) * colour; }`;

function linkProgram(gl) {
  const program = gl.createProgram();
  for (const [kind, source] of [[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(`the shaders do not link: ${gl.getProgramInfoLog(program)}`);
  }
  return program;
}

function createSampler(gl, filter) {
  const sampler = gl.createSampler();
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter);
  gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return sampler;
}

// startDrawing gives the game its window.wilcoScreen, or tells the player why it cannot.
function startDrawing(canvas) {
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!gl || gl.isContextLost()) {
    fail(() => say("loader.lost-graphics"));
    return false;
  }

  const program = linkProgram(gl), canvasSize = gl.getUniformLocation(program, "canvasSize");
  const samplers = [createSampler(gl, gl.NEAREST), createSampler(gl, gl.LINEAR)];
  const textures = [null];
  const vertexBytes = 32, indexBytes = 4, callWords = 9;
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  for (const attribute of [0, 1]) {
    gl.enableVertexAttribArray(attribute);
    gl.vertexAttribPointer(attribute, 4, gl.FLOAT, false, vertexBytes, attribute * vertexBytes / 2);
  }
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.enable(gl.SCISSOR_TEST);
  gl.clearColor(0, 0, 0, 1);

  window.wilcoScreen = {
    create(width, height) {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
      return textures.push(texture) - 1;
    },
    forget(texture) {
      gl.deleteTexture(textures[texture]);
      textures[texture] = null;
    },
    write(texture, x, y, width, height, pixels) {
      gl.bindTexture(gl.TEXTURE_2D, textures[texture]);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    },
    draw(frame, callsLength, verticesLength, indicesLength) {
      const { width, height } = canvas, calls = new Int32Array(frame.buffer, 0, callsLength / 4);
      gl.viewport(0, 0, width, height);
      gl.scissor(0, 0, width, height);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.uniform2f(canvasSize, width, height);
      gl.bufferData(gl.ARRAY_BUFFER, frame, gl.STREAM_DRAW, callsLength, verticesLength);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, frame, gl.STREAM_DRAW, callsLength + verticesLength, indicesLength);
      for (let at = 0; at < calls.length; at += callWords) {
        const [texture, smooth, blends, left, top, right, bottom, firstIndex, indices] = calls.subarray(at, at + callWords);
        gl.bindTexture(gl.TEXTURE_2D, textures[texture]);
        gl.bindSampler(0, samplers[smooth]);
        blends ? gl.enable(gl.BLEND) : gl.disable(gl.BLEND);
        gl.scissor(left, height - bottom, right - left, bottom - top);
        gl.drawElements(gl.TRIANGLES, indices, gl.UNSIGNED_INT, firstIndex * indexBytes);
      }
    },
  };
  return true;
}

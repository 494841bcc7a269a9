// One rectangle, with no vertex buffer. The program puts the #version line before each shader.
uniform vec4 rect;    // Left, top, right and bottom, in pixels from the top left.
uniform vec2 screen;
out vec2 share;       // From (0, 0) at the rectangle's top left to (1, 1).

void main() {
    share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 pixel = mix(rect.xy, rect.zw, share);
    gl_Position = vec4(2.0 * pixel.x / screen.x - 1.0, 1.0 - 2.0 * pixel.y / screen.y, 0.0, 1.0);
}

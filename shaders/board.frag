// A board whose cells are too small for shapes: one texel a cell, with a gap once there is room for one.
uniform vec4 rect;
uniform sampler2D cells;
in vec2 share;
out vec4 colour;

void main() {
    ivec2 count = textureSize(cells, 0);
    vec2 place = share * vec2(count);
    colour = texelFetch(cells, min(ivec2(place), count - 1), 0);

    float cell_pixels = (rect.z - rect.x) / float(count.x);
    vec2 into_cell = fract(place) * cell_pixels;
    if (cell_pixels >= 5.0 && min(into_cell.x, into_cell.y) < 1.0) colour.a *= 0.45;
}

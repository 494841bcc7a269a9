// The sky behind a minefield: three colours from top to bottom, and stars that fade as it brightens.
uniform vec4 rect;
uniform vec3 top;
uniform vec3 middle;  // Three quarters of the way down.
uniform vec3 bottom;
uniform float scale;
in vec2 share;
out vec4 colour;

vec3 noise(vec2 seed) {
    vec3 bits = fract(seed.xyx * vec3(0.1271, 0.3117, 0.7473));
    bits += dot(bits, bits.yzx + 19.19);
    return fract((bits.xxy + bits.yzz) * bits.zyx);
}

float star(vec2 pixel) {
    vec2 square = floor(pixel / 46.0);
    vec3 random = noise(square);
    float away = distance(pixel, (square + 0.1 + 0.8 * random.xy) * 46.0);
    return max(0.0, 1.0 - away / 1.4) * max(0.0, random.z - 0.55) * 1.3;
}

void main() {
    vec2 size = rect.zw - rect.xy;
    vec2 pixel = share * size;
    vec3 sky = share.y < 0.75 ? mix(top, middle, share.y / 0.75) : mix(middle, bottom, share.y * 4.0 - 3.0);
    float night = clamp(1.0 - top.b / 0.4, 0.0, 1.0);

    float radius = 8.0 * scale;
    float past_corner = length(max(abs(pixel - size / 2.0) - size / 2.0 + radius, 0.0)) - radius;
    colour = vec4(sky + night * star(pixel / scale), clamp(0.5 - past_corner, 0.0, 1.0));
}

#include "ui/platform/backdrop.hpp"

#include <glad/gl.h>

#include "fillscope/base/error.hpp"
#include "fillscope/base/resources.hpp"

namespace fillscope {

Resources embedded_shaders();

namespace ui {
namespace {

GLuint link_program(const std::string& preamble, std::string_view fragment_shader) {
    const GLuint program = glCreateProgram();
    for (const auto& [stage, name] : {std::pair<GLenum, std::string_view>{GL_VERTEX_SHADER, "quad.vert"},
                                      {GL_FRAGMENT_SHADER, fragment_shader}}) {
        const std::string source = preamble + std::string(resource(embedded_shaders(), name));
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    std::array<char, 400> log{};
    glGetProgramInfoLog(program, static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw InputError(std::string(fragment_shader),
                     std::string("this OpenGL driver refuses the shader: ") + log.data());
}

float share_of_255(std::uint8_t channel) {
    return static_cast<float>(channel) / 255;
}

void use_on(GLuint program, const Rect& rect, Size screen) {
    glUseProgram(program);
    glUniform4f(glGetUniformLocation(program, "rect"), rect.left, rect.top, rect.right, rect.bottom);
    glUniform2f(glGetUniformLocation(program, "screen"), static_cast<float>(screen.width),
                static_cast<float>(screen.height));
}

void clip_to(const Rect& rect, Size screen) {
    glScissor(static_cast<int>(rect.left), screen.height - static_cast<int>(rect.bottom),
              std::max(0, static_cast<int>(rect.width())), std::max(0, static_cast<int>(rect.height())));
}

void clear_to(Colour colour) {
    glClearColor(share_of_255(colour.r), share_of_255(colour.g), share_of_255(colour.b), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace

BackdropRenderer::BackdropRenderer(const std::string& preamble)
    : sky_program_(link_program(preamble, "sky.frag")), board_program_(link_program(preamble, "board.frag")) {
    glGenVertexArrays(1, &vertex_array_);
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
}

BackdropRenderer::~BackdropRenderer() {
    glDeleteTextures(1, &texture_);
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteProgram(board_program_);
    glDeleteProgram(sky_program_);
}

void BackdropRenderer::draw(const Backdrop& backdrop, Size screen) const {
    glViewport(0, 0, screen.width, screen.height);
    clear_to(backdrop.clear);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glBindVertexArray(vertex_array_);

    if (backdrop.sky) {
        use_on(sky_program_, backdrop.panel, screen);
        const std::array names{"top", "middle", "bottom"};
        for (std::size_t band = 0; band < names.size(); ++band) {
            const Colour colour = (*backdrop.sky)[band];
            glUniform3f(glGetUniformLocation(sky_program_, names[band]), share_of_255(colour.r),
                        share_of_255(colour.g), share_of_255(colour.b));
        }
        glUniform1f(glGetUniformLocation(sky_program_, "scale"), backdrop.scale);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    glEnable(GL_SCISSOR_TEST);
    for (const auto& [rect, colour] : backdrop.fills) {
        clip_to(rect, screen);
        clear_to(colour);
    }
    for (const auto& [picture, clip] : backdrop.pictures) {
        clip_to(clip, screen);
        use_on(board_program_, picture.rect, screen);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.pixels->width(), picture.pixels->height(), 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels->values().data());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace ui
}  // namespace fillscope

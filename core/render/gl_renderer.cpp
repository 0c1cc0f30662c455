#include "core/render/gl_renderer.h"

#include "core/mesh/drawing_3d.h"
#include "core/render/gl_context.h"
#include "core/render/images.h"
#include "core/render/painter_surface.h"

#include <QPainter>
#include <glm/gtc/type_ptr.hpp>

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

namespace rw {
namespace {

struct VertexAttribute {
    const char* name;
    int size;
    std::size_t offset;
};

constexpr VertexAttribute vertexAttributes[] = {{"position", 3, offsetof(Vertex, position)},
                                                {"normal", 3, offsetof(Vertex, normal)},
                                                {"color", 3, offsetof(Vertex, color)},
                                                {"uv", 2, offsetof(Vertex, uv)}};

Result<GLuint> linkProgram(const char* defines)
{
    const GLuint program = glCreateProgram();
    for (const auto& [kind, source] :
         {std::pair(GL_VERTEX_SHADER, vertexShader), {GL_FRAGMENT_SHADER, fragmentShader}}) {
        const GLuint shader = glCreateShader(kind);
        const std::array texts{defines, source};
        glShaderSource(shader, texts.size(), texts.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    for (GLuint index = 0; index < std::size(vertexAttributes); ++index)
        glBindAttribLocation(program, index, vertexAttributes[index].name);
    glLinkProgram(program);
    GLint isLinked = 0;
    std::array<char, 512> log{};
    glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return isLinked != 0 ? Result<GLuint>(program) : fail("this OpenGL cannot build the shaders: {}", log.data());
}

/// Its context is current whenever one of the device's functions is called.
class OpenGlDevice : public GlRenderer, private GraphicsDevice {
public:
    OpenGlDevice(std::unique_ptr<GlContext> context, ImageLibrary& images)
        : m_context(std::move(context)), m_images(images)
    {
    }

    Result<> setUp()
    {
        RW_TRY(const GlContext::Use use, m_context->use());
        RW_TRY(m_programs[0], linkProgram(""));
        RW_TRY(m_programs[1], linkProgram("#define CUT_OUT\n"));
        glGenFramebuffers(1, &m_target);
        glGenRenderbuffers(static_cast<GLsizei>(m_buffers.size()), m_buffers.data());
        glGenTextures(1, &m_lights);
        glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &m_mostSide);
        return {};
    }

    Result<QImage> draw(const Frame3d& frame) override
    {
        const Size size = rounded(frame.camera.viewport);
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > m_mostSide)
            return fail("this OpenGL draws pictures of up to {0}x{0}", m_mostSide);
        RW_TRY(const GlContext::Use use, m_context->use());
        resize(size);
        QImage image(size.x, size.y, QImage::Format_RGBX8888);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE || image.isNull())
            return fail("there is not enough memory for a picture of {}x{}", size.x, size.y);
        m_drawing.draw(*this, frame);
        glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
        return std::move(image).convertToFormat(QImage::Format_RGB32);
    }

private:
    struct Geometry {
        GLuint indices;
        GLsizei count;
    };

    void resize(Size size)
    {
        glBindFramebuffer(GL_FRAMEBUFFER, m_target);
        glViewport(0, 0, size.x, size.y);
        if (std::exchange(m_size, size) == size)
            return;
        for (const int index : {0, 1}) {
            glBindRenderbuffer(GL_RENDERBUFFER, m_buffers[index]);
            glRenderbufferStorage(GL_RENDERBUFFER, index == 0 ? GL_RGBA8 : GL_DEPTH_COMPONENT24, size.x, size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, index == 0 ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                                      GL_RENDERBUFFER, m_buffers[index]);
        }
    }

    unsigned addGeometry(const Mesh::Part& part) override
    {
        std::array<GLuint, 2> buffers{};
        glGenBuffers(buffers.size(), buffers.data());
        glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
        glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(part.vertices))), part.vertices.data(),
                     GL_STATIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(part.indices))), part.indices.data(),
                     GL_STATIC_DRAW);
        m_geometries[buffers[0]] = {buffers[1], static_cast<GLsizei>(part.indices.size())};
        return buffers[0];
    }

    unsigned addTexture(const Texture& texture) override
    {
        const QImage image = imageOf(texture, m_images).convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        GLuint name = 0;
        glGenTextures(1, &name);
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.constBits());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        texture.smooth ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, texture.smooth ? GL_LINEAR : GL_NEAREST);
        return name;
    }

    void dropGeometry(unsigned geometry) override
    {
        const std::array buffers{geometry, m_geometries.extract(geometry).mapped().indices};
        glDeleteBuffers(buffers.size(), buffers.data());
    }

    void dropTexture(unsigned texture) override { glDeleteTextures(1, &texture); }

    void takeLights(const Array2D<std::uint32_t>& texels) const
    {
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, m_lights);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, texels.area.width, texels.area.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texels.cells.data());
        for (const auto& [name, value] : {std::pair(GL_TEXTURE_MIN_FILTER, GL_LINEAR),
                                          {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
                                          {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                          {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE}})
            glTexParameteri(GL_TEXTURE_2D, name, value);
        glActiveTexture(GL_TEXTURE0);
    }

    void drawWith(GLuint program, const Scene& scene, std::span<const Call> calls)
    {
        const auto placeOf = [program](const char* name) { return glGetUniformLocation(program, name); };
        // OpenGL's first row is the lowest, so the picture is drawn upside down.
        const glm::mat4 camera = glm::scale(glm::mat4(1), {1, -1, 1}) * scene.camera;
        glFrontFace(GL_CW);
        glUseProgram(program);
        glUniformMatrix4fv(placeOf("camera"), 1, GL_FALSE, glm::value_ptr(camera));
        glUniform4fv(placeOf("lightPlace"), 1, glm::value_ptr(scene.lightPlace));
        glUniform3fv(placeOf("fogColor"), 1, glm::value_ptr(scene.fogColor));
        glUniform2fv(placeOf("fogRange"), 1, glm::value_ptr(scene.fogRange));
        glUniform1i(placeOf("lights"), 1);
        const std::array places{placeOf("model"), placeOf("ambient"), placeOf("tint")};
        for (const Call& call : calls) {
            (call.twoSided ? glDisable : glEnable)(GL_CULL_FACE);
            glUniformMatrix4fv(places[0], 1, GL_FALSE, glm::value_ptr(call.model));
            glUniform3fv(places[1], 1, glm::value_ptr(call.ambient));
            glUniform3fv(places[2], 1, glm::value_ptr(call.tint));
            glBindTexture(GL_TEXTURE_2D, call.texture);
            glBindBuffer(GL_ARRAY_BUFFER, call.geometry);
            for (GLuint index = 0; const VertexAttribute& attribute : vertexAttributes) {
                glEnableVertexAttribArray(index);
                // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset so.
                const void* const offset = reinterpret_cast<const void*>(attribute.offset);
                glVertexAttribPointer(index++, attribute.size, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset);
            }
            const Geometry& geometry = m_geometries.at(call.geometry);
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry.indices);
            glDrawElements(GL_TRIANGLES, geometry.count, GL_UNSIGNED_INT, nullptr);
        }
    }

    void draw(const Frame3d& frame, const Scene& scene, std::span<const Call> calls) override
    {
        const glm::vec3 clear = glm::vec3(frame.background.red, frame.background.green, frame.background.blue) / 255.0F;
        glClearColor(clear.r, clear.g, clear.b, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        takeLights(frame.lights.texels);
        const auto firstCutOut = std::ranges::find(calls, true, &Call::cutOut);
        drawWith(m_programs[0], scene, {calls.begin(), firstCutOut});
        drawWith(m_programs[1], scene, {firstCutOut, calls.end()});
    }

    std::unique_ptr<GlContext> m_context;
    ImageLibrary& m_images;
    Drawing3d m_drawing;
    std::array<GLuint, 2> m_programs{}; ///< The second is for cut-outs.
    std::array<GLuint, 2> m_buffers{};  ///< Colour and depth.
    GLuint m_target = 0;
    GLuint m_lights = 0;
    GLint m_mostSide = 0;
    Size m_size{};
    std::map<GLuint, Geometry> m_geometries; ///< By their vertices.
};

} // namespace

QImage imageOf(const Texture& texture, ImageLibrary& images)
{
    QPainter painter;
    PainterSurface surface(painter, texture.assets, images);
    const Size size = texture.sizeOn(surface);
    QImage image(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    painter.begin(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, texture.smooth);
    texture.draw(surface, Box::at({}, size));
    painter.end();
    return image;
}

Result<std::unique_ptr<GlRenderer>> GlRenderer::open(ImageLibrary& images)
{
    RW_TRY(std::unique_ptr<GlContext> context, GlContext::open());
    auto device = std::make_unique<OpenGlDevice>(std::move(context), images);
    RW_CHECK(device->setUp());
    return device;
}

} // namespace rw

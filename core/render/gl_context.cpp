#include "core/render/gl_context.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace rw {
namespace {

class QtContext : public GlContext {
public:
    bool create()
    {
        if (!m_context.create() || m_context.format().majorVersion() < 2)
            return false;
        m_surface.setFormat(m_context.format());
        m_surface.create();
        return m_surface.isValid();
    }

private:
    bool setCurrent(bool isCurrent) override
    {
        if (isCurrent)
            return m_context.makeCurrent(&m_surface);
        m_context.doneCurrent();
        return true;
    }

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
};

class SurfacelessContext : public GlContext {
public:
    SurfacelessContext() = default;
    SurfacelessContext(const SurfacelessContext&) = delete;
    SurfacelessContext& operator=(const SurfacelessContext&) = delete;

    // The display is the whole program's, and so is not terminated.
    ~SurfacelessContext() override
    {
        if (m_context != EGL_NO_CONTEXT)
            eglDestroyContext(m_display, m_context);
    }

    bool create()
    {
        if (eglInitialize(m_display, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE)
            m_context = eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr);
        return m_context != EGL_NO_CONTEXT;
    }

private:
    bool setCurrent(bool isCurrent) override
    {
        return eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, isCurrent ? m_context : EGL_NO_CONTEXT)
               == EGL_TRUE;
    }

    EGLDisplay m_display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    EGLContext m_context = EGL_NO_CONTEXT;
};

template <class Context>
Result<std::unique_ptr<GlContext>> created()
{
    auto context = std::make_unique<Context>();
    if (!context->create())
        return fail("3D needs OpenGL, and this computer has none; Mesa's needs no graphics card (on Debian, install "
                    "libgl1-mesa-dri and libegl-mesa0)");
    return context;
}

} // namespace

Result<std::unique_ptr<GlContext>> GlContext::open()
{
    const bool hasDisplay =
        qGuiApp && QGuiApplication::platformName() != "offscreen" && QGuiApplication::platformName() != "minimal";
    return hasDisplay ? created<QtContext>() : created<SurfacelessContext>();
}

Result<GlContext::Use> GlContext::use()
{
    if (!setCurrent(true))
        return fail("OpenGL has stopped answering");
    return Use(this, [this](const void*) { setCurrent(false); });
}

} // namespace rw

#pragma once

#include "core/base/result.h"

#include <memory>

namespace rw {

/// An OpenGL context with no window.
class GlContext {
public:
    /// The context is current for as long as this lives.
    using Use = std::shared_ptr<void>;

    /// Qt's; or, where Qt has no display to give one on, EGL's.
    static Result<std::unique_ptr<GlContext>> open();

    virtual ~GlContext() = default;

    Result<Use> use();

protected:
    virtual bool setCurrent(bool isCurrent) = 0;
};

} // namespace rw

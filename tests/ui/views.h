#pragma once

#include "tests/ui/designer.h"

namespace rw::test {

/// A panel, page or dialog, and the way to it from a sample that has just been opened.
struct View {
    enum class Picture { None, Window, Middle };

    const char* name;
    std::function<void(const InASample&)> reach;
    Picture inManual = Picture::None; ///< What `docs/images/<name>.png` shows. The middle is the canvas or the page.
    Template sample = Template::TopDown;
};

/// Everything that the window can show.
std::vector<View> allViews();

} // namespace rw::test

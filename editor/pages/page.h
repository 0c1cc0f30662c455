#pragma once

#include "editor/pages/sheet.h"
#include "editor/panels/form.h"

namespace rw::editor {

class Workspace;

/// A tab that edits one thing: buttons along the top, a sheet in the middle, and fields in the inspector. All three are
/// asked for again after each edit, and each use of any of them.
class Page {
public:
    explicit Page(Workspace& app) : m_app(app) {}
    virtual ~Page() = default;

    /// Two pages with one key are the same tab.
    virtual std::string key() const = 0;
    /// Empty once its thing is gone, which closes the tab.
    virtual QString title() const = 0;
    virtual QString icon() const = 0;
    virtual QString hint() const { return {}; }
    virtual bool usesPalette() const { return false; }
    virtual bool editsProject() const { return true; }
    virtual bool searches() const { return false; }

    /// A dimmed one is disabled.
    virtual std::vector<Row> buttons() = 0;
    virtual void layOut(Sheet& sheet) = 0;
    virtual void addFields(Form& form) = 0;
    /// Goes to something on the page, by name.
    virtual void reveal(const std::string& /*name*/) {}

    QString search;

protected:
    const Project& project() const;
    bool apply(const std::string& step, const Result<Project>& edited) const;
    static Row button(const QString& caption, std::function<void()> action, bool enabled = true)
    {
        return {.look = {.label = caption, .dimmed = !enabled}, .click = std::move(action)};
    }

    Workspace& m_app;
};

/// For a page that follows its thing through a rename. Null once it is gone.
template <class T>
const T* withId(const ByName<T>& things, Id id)
{
    for (const auto& [name, each] : things) {
        if (each->id == id)
            return each.get();
    }
    return nullptr;
}

} // namespace rw::editor

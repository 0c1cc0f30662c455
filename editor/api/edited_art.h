#pragma once

#include "editor/api/editor_context.h"
#include "editor/api/registrar.h"
#include "editor/api/renaming.h"
#include "editor/ui/tr.h"

namespace rw::editor {

/// The rows that name a tileset, sprite or rule set, say what uses it, and delete it.
void addArtHeading(Form& form, EditorContext& editor, ArtKind kind, const std::string& name);

/// The project panel's rows for such things, which open tabs of that kind.
template <class T>
std::vector<Row> artRows(EditorContext& editor, ByName<T> Project::* things, ArtKind art, const std::string& tab,
                         const QString& icon)
{
    std::vector<Row> rows;
    for (const auto& [name, thing] : editor.document.project().*things)
        rows.emplace_back(tabRow(editor, tab, name, thing->id.text(), icon)).menu = renameOrDelete(editor, art, name);
    return rows;
}

/// The tileset, sprite or rule set that a page edits, followed by its id.
template <class T>
class EditedArt {
public:
    EditedArt(Document& document, ByName<T> Project::* things, const std::string& nameOrId)
        : m_document(document), m_things(things)
    {
        if (const T* found = withNameOrId(document.project().*things, nameOrId))
            m_id = found->id.text();
    }

    const std::string& id() const { return m_id; }
    /// Empty once it is gone.
    QString title() const { return find(m_document.project()) ? toQt(thing().name) : QString(); }
    const T& thing() const { return *find(m_document.project()); }

    Changer<T> changer() const
    {
        return [things = m_things, id = m_id](const Project& before,
                                              const std::function<void(T&)>& how) -> Result<Project> {
            const T* old = withNameOrId(before.*things, id);
            if (!old)
                return failure(Tr::tr("it has been deleted"));
            T changed = *old;
            how(changed);
            return withArt(before, std::move(changed));
        };
    }
    bool change(const QString& step, const std::function<void(T&)>& how) const
    {
        return m_document.apply(step, changer()(m_document.project(), how));
    }

private:
    const T* find(const Project& within) const { return withNameOrId(within.*m_things, m_id); }

    Document& m_document;
    ByName<T> Project::* m_things;
    std::string m_id;
};

} // namespace rw::editor

#include "editor/api/renaming.h"

#include "core/edit/subject_edits.h"
#include "core/render/qt_types.h"
#include "editor/api/editor_context.h"

namespace rw::editor {

void renameAfterAsking(EditorContext& editor, const Subject& subject)
{
    editor.messages.prompt(Tr::tr("Rename the %1").with(subjectWords.of(subject.kind)), toQt(subject.name),
                           [&editor, subject](const std::string& name) {
                               editor.document.apply(Tr::tr("Rename %1").with(subject.name),
                                                     rename(editor.document.committed(), subject, name));
                           });
}

void renameAfterAsking(EditorContext& editor, ArtKind kind, const std::string& name)
{
    editor.messages.prompt(Tr::tr("Rename the %1").with(artWords.of(kind)), toQt(name),
                           [&editor, kind, name](const std::string& newName) {
                               editor.document.apply(Tr::tr("Rename %1").with(name),
                                                     renameArt(editor.document.committed(), kind, name, newName));
                           });
}

void deleteAfterAsking(EditorContext& editor, const Subject& subject)
{
    const QString label = Tr::tr("Delete %1 %2").with(subjectWords.of(subject.kind), subject.name);
    const auto remove = [&editor, subject, label] {
        editor.document.apply(label, erase(editor.document.committed(), subject));
    };
    editor.messages.confirmIfUsed(label, usesOf(editor.document.committed(), subject),
                                  Tr::tr("Its instances go with it. Rows of registries stay."), remove);
}

void deleteAfterAsking(EditorContext& editor, ArtKind kind, const std::string& name)
{
    const QString label = Tr::tr("Delete %1 %2").with(artWords.of(kind), name);
    editor.messages.confirmIfUsed(label, usesOfArt(editor.document.committed(), kind, name), "",
                                  [&editor, kind, name, label] {
                                      editor.document.apply(label, withoutArt(editor.document.committed(), kind, name));
                                  });
}

} // namespace rw::editor

#include "editor/actions/renaming.h"

#include "core/edit/subject_edits.h"
#include "core/render/qt_types.h"
#include "editor/shell/workspace.h"

namespace rw::editor {

void renameAfterAsking(Workspace& app, const Subject& subject)
{
    app.messages.prompt("Rename the " + toQt(subjectWords.of(subject.kind)), toQt(subject.name),
                        [&app, subject](const std::string& name) {
                            app.document.apply("Rename " + subject.name,
                                               rename(app.document.committed(), subject, name));
                        });
}

void renameAfterAsking(Workspace& app, ArtKind kind, const std::string& name)
{
    app.messages.prompt(
        "Rename the " + toQt(artWords.of(kind)), toQt(name), [&app, kind, name](const std::string& newName) {
            app.document.apply("Rename " + name, renameArt(app.document.committed(), kind, name, newName));
        });
}

void deleteAfterAsking(Workspace& app, const Subject& subject)
{
    const std::string label = fmt::format("Delete {} {}", subjectWords.of(subject.kind), subject.name);
    const auto remove = [&app, subject, label] { app.document.apply(label, erase(app.document.committed(), subject)); };
    app.messages.confirmIfUsed(label, usesOf(app.document.committed(), subject),
                               "Its instances go with it. Rows of registries stay.", remove);
}

void deleteAfterAsking(Workspace& app, ArtKind kind, const std::string& name)
{
    const std::string label = fmt::format("Delete {} {}", artWords.of(kind), name);
    app.messages.confirmIfUsed(label, usesOfArt(app.document.committed(), kind, name), "", [&app, kind, name, label] {
        app.document.apply(label, withoutArt(app.document.committed(), kind, name));
    });
}

} // namespace rw::editor

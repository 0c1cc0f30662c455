#include "editor/api/edited_art.h"

namespace rw::editor {

void addArtHeading(Form& form, EditorContext& editor, ArtKind kind, const std::string& name)
{
    form.heading(kind == ArtKind::Tileset  ? Tr::tr("Tileset")
                 : kind == ArtKind::Sprite ? Tr::tr("Sprite")
                                           : Tr::tr("Rule set"));
    form.addIcon("trash", [&editor, kind, name] { deleteAfterAsking(editor, kind, name); });
    form.text(Tr::tr("Name"), name, Tr::tr("Rename %1").with(name),
              [kind, name](const Project& project, const std::string& newName) {
                  return renameArt(project, kind, name, newName);
              });
    form.uses(usesOfArt(editor.document.project(), kind, name));
}

} // namespace rw::editor

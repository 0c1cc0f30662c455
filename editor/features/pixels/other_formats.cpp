#include "core/foreign/linked.h"
#include "core/render/image_edits.h"
#include "core/render/qt_types.h"
#include "core/store/storage.h"
#include "editor/features/pixels/pixel_parts.h"
#include "importers/game_reading.h"

#include <QDesktopServices>
#include <QProcess>

namespace rw::editor {

void offerPngCopy(EditorContext& editor, const std::string& file, const std::function<void(const std::string&)>& then)
{
    if (file.starts_with(madeAssetsFolder))
        return editor.messages.refuse(
            Tr::tr("'%1' is made from the game's files each time that they are read, and cannot be changed")
                .with(file));
    const auto copy = [&editor, file, then] {
        IdSource ids = IdSource::random();
        const Project before = editor.document.committed();
        if (!editor.document.apply(
                Tr::tr("Copy %1 to a PNG").with(file),
                withPngCopy(before, file, ids).map([](const AddedAsset& each) { return each.project; }))
            || !then)
            return;
        // A linked game may have taken it in under another name.
        for (const std::string& drawn : drawnFiles(editor.document.committed())) {
            if (!before.assets.contains(drawn) && editor.document.committed().assets.contains(drawn))
                then(drawn);
        }
    };
    editor.messages.confirm({Tr::tr("Draw on a PNG copy?"),
                             Tr::tr("%1 is only read here. What draws from it will draw from the copy, and will no "
                                    "longer follow it. The file itself stays as it is.")
                                 .with(file),
                             Tr::tr("Make a Copy"), copy});
}

void openInAnotherEditor(EditorContext& editor, const std::string& file)
{
    const Project& project = editor.document.committed();
    const Path folder = editor.document.projectFolder();
    const Shared<Asset>* saved = folder.empty() ? nullptr : editor.document.home()->saved.assets.find(file);
    if (!saved || *saved != *project.assets.find(file) || file.starts_with(madeAssetsFolder))
        return editor.messages.refuse(file.starts_with(madeAssetsFolder)
                                          ? Tr::tr("this image is no file of its own")
                                          : Tr::tr("save first, so that the other editor has the image as it is here"));
    const QString path =
        toQt((isGameAsset(file) ? gameFolderOf(folder, project) / gameFileOfAsset(file) : folder / file).string());
    const QString setting = "imageEditor";
    const auto open = [&editor, path, setting](const QStringList& answers) {
        QStringList words = QProcess::splitCommand(answers[0]);
        const bool started = words.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(path))
                                             : QProcess::startDetached(words.front(), words.mid(1) << path);
        if (!started)
            return editor.messages.refuse(
                Tr::tr("'%1' could not be started").with(words.value(0, Tr::tr("the system's program for images"))));
        editor.preferences.settings().setValue(setting, answers[0]);
        editor.messages.inform(Tr::tr("What you save there is taken in here"));
    };
    editor.messages.prompt({Tr::tr("Open in another editor"),
                            Tr::tr("Name a program, such as aseprite or gimp, or leave it to the system."),
                            Tr::tr("Open"),
                            {{.id = "programField",
                              .label = Tr::tr("Program"),
                              .initial = editor.preferences.settings().value(setting).toString(),
                              .optional = true}},
                            open});
}

} // namespace rw::editor

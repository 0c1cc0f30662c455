#include "core/render/images.h"
#include "editor/feature_list.h"
#include "editor/player_window.h"
#include "editor/shell/editor_window.h"
#include "importers/linked/linked_game.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
#ifdef Q_OS_LINUX
    // Qt's own answer to this is to abort with a page about plugins.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        fmt::print(
            stderr,
            "error: there is no display for the window; 'roomwright --help' lists the commands that need none\n");
        return 1;
    }
#endif
    rw::quietenImageReaders();
    const QGuiApplication application(argc, argv);
    QGuiApplication::setApplicationName("Roomwright");
    QGuiApplication::setDesktopFileName("roomwright");
    if (QGuiApplication::arguments().value(1) == "--play") {
        const auto player = rw::openProject(QGuiApplication::arguments().value(2, ".").toStdString())
                                .map(rw::withImagesMeasured)
                                .and_then(rw::editor::openPlayerWindow);
        if (!player)
            fmt::print(stderr, "error: {}\n", player.error().text());
        return player ? QGuiApplication::exec() : 1;
    }
    const rw::editor::EditorWindow editor(rw::editor::allFeatures());
    if (!editor.window())
        return 1;
    if (const QString path = QGuiApplication::arguments().value(1); !path.isEmpty())
        editor.context().navigator.reveal(rw::editor::FilesLocation{{path.toStdString()}});
    return QGuiApplication::exec();
}

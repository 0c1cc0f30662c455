#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>
#include <editor/feature_list.h>

// The editor's structure: features that can be left out, folders that keep apart, and words that can be translated.

namespace rw::test {
namespace {

void runEveryCommand(const Designer& designer)
{
    const QRegularExpression asksOrLeaves("^file\\.|import|export|scan|add$|search|edit\\.keys|about");
    for (const QString& id : designer.context().actions.commands()) {
        editor::EditorAction& action = *designer.context().actions.named(id);
        if (!action.isEnabled() || id.contains(asksOrLeaves))
            continue;
        action.trigger();
        QCoreApplication::processEvents();
        QTest::keyClick(&designer.window(), Qt::Key_Escape);
        designer.context().tabs.showCanvas();
    }
}

RW_TEST(theEditorRunsWithoutAnyOneFeatureAndWithoutAll)
{
    const std::size_t allCommands = Designer().context().actions.all().size();
    for (std::ptrdiff_t missing = 0; missing <= std::ssize(editor::allFeatures()); ++missing) {
        std::vector<editor::Feature> features = editor::allFeatures();
        if (missing < std::ssize(features))
            features.erase(features.begin() + missing);
        else
            features.clear();
        const Designer designer(Designer::Visit::First, features);
        QVERIFY(designer.context().actions.all().size() < allCommands);
        designer.context().document.reset(editor::Document::Kind::Project, {"Open", twoRooms()});
        designer.click("view.mode.paint");
        QVERIFY(designer.context().selection.room());
        runEveryCommand(designer);
        QVERIFY(designer.sees("canvas"));
    }
}

/// What the build's check says of a folder; empty if it passes.
QString faultsOfLayering(const Path& editorFolder, const QString& folder, const QString& uses)
{
    QProcess check;
    check.start("cmake", {"-DEDITOR=" + qPath(editorFolder), "-DFOLDER=" + folder, "-DUSES=" + uses, "-P",
                          qPath(fixtures() / "../../cmake/CheckLayering.cmake")});
    return check.waitForFinished() && check.exitCode() == 0 ? QString() : "failed: " + check.readAllStandardError();
}

RW_TEST(eachFolderUsesOnlyThoseBelowItAndNoFeatureAnother)
{
    const Path source = fixtures() / "../../editor";
    const QString base = "ui,document,viewport,api";
    std::map<QString, QString> allowed{
        {"ui", ""},     {"document", ""}, {"viewport", "ui,document"}, {"scripting", ""}, {"api", base + ",scripting"},
        {"shell", base}};
    for (const editor::Feature& feature : editor::allFeatures())
        allowed[QString("features/") + feature.name] = base + ",scripting";
    for (const Path& file : must(listFiles(source)))
        QVERIFY2(!file.has_parent_path() || allowed.contains(qPath(file.parent_path())), file.c_str());
    for (const auto& [folder, uses] : allowed)
        QCOMPARE(faultsOfLayering(source, folder, uses), "");

    for (const char* line : {R"(#include "editor/features/play/hud.h")", R"(#include "../play/hud.h")",
                             "#include <editor/feature_list.h>", "import Roomwright.Shell"}) {
        const Scratch scratch;
        scratch.write("features/solver/wrong.h", line);
        VERIFY_CONTAINS(faultsOfLayering(scratch.path(), "features/solver", base), "wrong.h");
    }
}

struct Bracketing : QTranslator {
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char*, int) const override
    {
        return context[0] == 'Q' ? QString() : u'«' + QString(text) + u'»';
    }
};

RW_TEST(commandsPanelsFieldsAndHintsAreTranslated)
{
    Bracketing translator;
    QCoreApplication::installTranslator(&translator);
    const InAGame designer(twoRooms());
    QStringList texts{designer.textOf("edit.search"), designer.shell().hint(),
                      designer.item("inspectorList").property("emptyText").toString()};
    for (const editor::EditorAction* action : designer.context().actions.all())
        texts << action->title() << action->obstacle() << action->place().submenu;
    for (const editor::PanelDefinition& panel : designer.context().docks.panels())
        texts << panel.title << panel.emptyText;
    for (const editor::ToolDefinition& tool : designer.context().viewport.tools.all()) {
        designer.context().viewport.tools.editRoom(RoomKey(designer.context().view.scene().rooms.front().key));
        designer.context().viewport.tools.choose(tool.id);
        texts << designer.shell().hint();
    }
    designer.context().viewport.tools.choose("site.select");
    QVERIFY(designer.sees("field:«Name»"));
    texts.removeIf([](const QString& text) { return text.isEmpty() || text.startsWith(u'«'); });
    QCOMPARE(texts, QStringList());
}

} // namespace
} // namespace rw::test

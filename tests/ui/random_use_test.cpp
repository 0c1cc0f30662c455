#include "core/edit/asset_edits.h"
#include "core/store/project_folder.h"
#include "core/store/project_texts.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/ui/designer.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace rw::test {
namespace {

/// Any command but those that leave the project or ask for a path.
void runAnyCommand(const Designer& designer, QRandomGenerator& random)
{
    std::vector<editor::EditorAction*> actions = designer.context().actions.all();
    std::erase_if(actions, [](const editor::EditorAction* action) {
        return !action->isEnabled() || (action->id().startsWith("file.") && action->id() != "file.closeTab")
               || action->id().contains(
                   QRegularExpression("import|export|scan|search$", QRegularExpression::CaseInsensitiveOption));
    });
    if (!actions.empty())
        actions[random.bounded(static_cast<int>(actions.size()))]->trigger();
}

void doAnything(const Designer& designer, QRandomGenerator& random)
{
    QQuickWindow* window = &designer.window();
    // Below the menu bar, which has Quit.
    const auto anywhere = [&] { return QPoint(random.bounded(window->width()), random.bounded(90, window->height())); };
    constexpr std::array keys{Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Left,
                              Qt::Key_Down,   Qt::Key_Tab,    Qt::Key_3,      Qt::Key_B};
    const QPoint point = anywhere();
    const Qt::MouseButton button = random.bounded(8) == 0 ? Qt::RightButton : Qt::LeftButton;
    switch (random.bounded(10)) {
    case 0:
    case 1:
        return QTest::mouseClick(window, button, {}, point);
    case 2:
        return QTest::mouseDClick(window, button, {}, point);
    case 3:
    case 4: {
        const QPoint end = anywhere();
        QTest::mousePress(window, button, {}, point);
        QTest::mouseMove(window, (point + end) / 2);
        if (random.bounded(6) == 0)
            runAnyCommand(designer, random);
        QTest::mouseMove(window, end);
        return QTest::mouseRelease(window, button, {}, end);
    }
    case 5:
        return QTest::keyClick(window, keys[random.bounded(static_cast<int>(keys.size()))]);
    case 6:
        return QTest::keyClick(window, random.bounded(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
    default:
        runAnyCommand(designer, random);
    }
}

/// The files and assets in which two projects differ.
QString differences(const Project& edited, const Project& reopened)
{
    QStringList files;
    for (const std::string& file : changedFiles(edited, reopened)) {
        if (textOf(edited, file) != textOf(reopened, file))
            files += QString::fromStdString(file);
    }
    edited.assets.diff(reopened.assets, [&](const std::string& file, const Shared<Asset>* a, const Shared<Asset>* b) {
        if (!a || !b || must((*a)->read()) != must((*b)->read()))
            files += QString::fromStdString(file);
    });
    for (const auto& [file, error] : reopened.damaged)
        files += QString::fromStdString(error.text());
    return files.join(", ");
}

/// ROOMWRIGHT_RANDOM_SEEDS asks for a longer run.
RW_TEST(nothingThatIsDoneAtRandomCrashesWarnsOrSpoilsTheProject)
{
    int edits = 0;
    for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("ROOMWRIGHT_RANDOM_SEEDS")); ++seed) {
        const Scratch scratch;
        const Path folder = scratch / "game";
        must(createProject(folder, busyGame(seed % 2 == 0 ? Movement::Platformer : Movement::TopDown)));
        for (int asset = 0; asset < 8; ++asset)
            scratch.writeSheet(fmt::format("game/assets/spare{}.png", asset), 1 + asset, 1);
        const Designer designer;
        editor::Document& document = designer.context().document;
        designer.open(folder / projectFileName);
        const auto savedAndCompared = [&] {
            designer.context().actions.named("file.save")->trigger();
            return document.isModified() ? "it is not saved"
                                         : differences(document.committed(), must(loadProject(folder)));
        };
        QRandomGenerator random(seed);
        for (int step = 1; step <= 500; ++step) {
            const std::size_t before = document.history().position();
            doAnything(designer, random);
            // Out of any dialog or game that has taken the keys.
            if (step % 25 == 0)
                QTest::keyClick(&designer.window(), Qt::Key_Escape);
            QCoreApplication::processEvents();
            edits += document.history().position() > before ? 1 : 0;
            if (step % 50 != 0)
                continue;
            // Chance alone would seldom delete an asset.
            if (const Project now = document.committed(); !now.assets.empty())
                document.apply("Delete", must(removeAsset(now, now.assets.entry(0).first)));
            QCOMPARE(savedAndCompared(), "");
            for (int undone = random.bounded(4); undone > 0; --undone)
                document.goTo(std::max<std::size_t>(document.history().position(), 1) - 1);
            QCOMPARE(savedAndCompared(), "");
            if (step == 250) {
                const Project edited = document.committed();
                designer.context().navigator.reveal(editor::FilesLocation{{folder}});
                designer.settle();
                QCOMPARE(document.history().position(), 0U);
                QCOMPARE(differences(edited, document.committed()), "");
            }
        }
    }
    QVERIFY(edits > 0);
}

} // namespace
} // namespace rw::test

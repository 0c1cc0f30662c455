#include "core/edit/object_edits.h"
#include "tests/support/linked_game.h"
#include "tests/ui/designer.h"

#include <QTest>

/// A game that is edited where it lies.
namespace rw::test {
namespace {

constexpr int patience = 30'000;

/// Its own project is not the window's, which finds none near the game and makes another.
struct InTheHarbour : Designer {
    LinkedCopy game{addHarbour};

    InTheHarbour()
    {
        std::filesystem::remove_all(game.scratch / "own");
        open(game.scratch / "game/harbour.tiled-project");
    }
    void startPainting(const std::string& room) const
    {
        click(at(room, {0, 3}));
        press("B");
        click("layersList/row:Ground");
    }
    TileCell groundAt(const std::string& room, Point cell) const
    {
        return layerNamed(*project().room(room), "Ground").as<TileLayer>()->cells.at(cell);
    }
};

RW_TEST(aGameIsPaintedAndSavedInItsOwnFiles)
{
    const InTheHarbour designer;
    QVERIFY(!designer.context().document.isModified());
    designer.startPainting("market");
    designer.chooseTile(3, 3);
    designer.click(designer.at("market", {0, 0}));
    designer.press("Ctrl+S");
    QCOMPARE(designer.game.changedFiles(), QStringList{"maps/market.tmj"});
    QCOMPARE(designer.game.newLines("maps/market.tmj"), QStringList{R"("data":[16, 2, 3, 4,)"});
    designer.press("Ctrl+Z");
    designer.press("Ctrl+S");
    QCOMPARE(designer.game.changedFiles(), QStringList());
}

RW_TEST(aTeammatesChangeIsTakenInBesideUnsavedEdits)
{
    const InTheHarbour designer;
    designer.startPainting("market");
    designer.chooseTile(3, 3);
    designer.click(designer.at("market", {0, 0}));
    designer.game.replaceInFile("maps/market.tmj", "14, 15", "14, 2");
    QTRY_COMPARE_WITH_TIMEOUT(designer.groundAt("market", {2, 3}).row, 0, patience);
    designer.press("Ctrl+S");
    QCOMPARE(designer.game.newLines("maps/market.tmj"), (QStringList{R"("data":[16, 2, 3, 4,)", "13, 14, 2, 16],"}));
}

RW_TEST(theTerrainBrushAndTheRulesFollowAStroke)
{
    const InTheHarbour designer;
    designer.game.scratch.write("game/maps/rules.txt", "../shade.tmx\n");
    designer.game.scratch.write("game/shade.tmx",
                                R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="art/shore.tsx"/>
        <layer name="input_Ground" width="1" height="1"><data encoding="csv">16</data></layer>
        <layer name="output_Nets" width="1" height="1"><data encoding="csv">2</data></layer></map>)");
    QTRY_VERIFY_WITH_TIMEOUT(designer.project().room("shade"), patience);
    designer.startPainting("quay");
    designer.menu("game.automapWhileDrawing");
    const std::size_t steps = designer.context().document.history().position();
    designer.click("wangSetsTab");
    designer.click("wangSetsList/row:Sand");
    designer.click(designer.at("quay", {4, 1}), Qt::LeftButton, Qt::ShiftModifier);
    QCOMPARE(designer.groundAt("quay", {4, 1}), TileCell(1, 3, 3, 0));
    QCOMPARE(designer.groundAt("quay", {3, 1}), TileCell(1, 3, 0, 0));
    QCOMPARE(layerNamed(*designer.project().room("quay"), "Nets").as<TileLayer>()->cells.at({4, 1}).column, 1);
    QCOMPARE(designer.context().document.history().position(), steps + 1);
}

RW_TEST(aTemplateIsPlacedFromThePalette)
{
    const InTheHarbour designer;
    designer.startPainting("market");
    designer.click("layersList/row:People");
    designer.click("classesTab");
    designer.click("classesList/row:barrel");
    designer.click(designer.at("market", {3, 3}));
    designer.press("Ctrl+S");
    VERIFY_CONTAINS(designer.game.text("maps/market.tmj"), R"("template":"..\/parts\/barrel.tx")");
}

RW_TEST(aCommandOfTheProjectIsConfirmedOnceAndGetsThePlace)
{
    const InTheHarbour designer;
    const Path program = designer.game.scratch.write("game/harbour", "#!/bin/sh\necho \"$2\" >> ran\n");
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    const auto ran = [&] { return QString::fromStdString(readFile(designer.game.scratch / "game/ran").value_or("")); };
    designer.click(designer.at("market", {1, 1}));
    designer.press("F11");
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "./harbour");
    QCOMPARE(ran(), "");
    designer.click("agreeButton");
    QTRY_VERIFY_WITH_TIMEOUT(ran().endsWith("maps/market.tmj\n"), patience);
    designer.click(designer.at("quay", {1, 1}));
    designer.press("F11");
    QTRY_VERIFY_WITH_TIMEOUT(ran().endsWith("maps/quay.tmx\n"), patience);
}

RW_TEST(aGameWithoutWallsAsksWhatIsSolid)
{
    const Scratch scratch;
    addHarbour(scratch);
    const Designer designer;
    designer.open(scratch / "game/maps/market.tmj");
    designer.choose("Walls", "The layer People");
    designer.click("acceptButton");
    QCOMPARE(solidCells(*designer.project().room("market")), "..../.#../..../....");
}

RW_TEST(anEditThatTheGameCannotHoldIsRefusedAtOnce)
{
    const Scratch scratch;
    const Designer designer;
    designer.open(addBurrow(scratch));
    designer.click(designer.at("Den", {2, 1}));
    designer.press("B");
    designer.click("layersList/row:Decor");
    designer.chooseTile(1, 1);
    designer.press("Z");
    designer.click(designer.at("Den", {2, 1}));
    VERIFY_CONTAINS(designer.textOf("toast"), "not turn it");
    QVERIFY(!designer.context().document.isModified());
}

} // namespace
} // namespace rw::test

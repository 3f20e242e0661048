/** What each guide says about a tribe that lives off a land. */
import { bullets, section, steps } from "./guide.ts";

export const livingOffTheLand = section("Live off the land", "Vive de la tierra", (pen) => {
  const { t, Activity, Status, Tab, Task, Work } = pen;
  return [
    t(
      "⟦A tribe that has a land works, eats and meets the weather every day, as the clock moves.⟧ Its sheet shows the season, how long the stores will last, and what each task can expect to bring in.",
      "⟦La tribu que tiene territorio trabaja, come y aguanta el clima cada día, según avanza el reloj.⟧ Su ficha muestra la estación, cuánto durarán las provisiones y qué se puede esperar de cada tarea.",
    ),
    bullets(
      t(
        `Choose your **${Work.Daily}** on the tribe's sheet, or on your ${Tab.life} tab. Somebody has to choose **${Task.camp}**, or there is no water and no fire at night.`,
        `Elige tu **${Work.Daily}** en la ficha de la tribu o en tu pestaña ${Tab.life}. Alguien tiene que elegir **${Task.camp}**, o no habrá agua ni fuego por la noche.`,
      ),
      t(
        `Wear warm clothes before winter. A night that gets the better of you leaves you **${Status.chilled}**: you stop healing, and further failures cost Stamina.`,
        `Abrígate antes del invierno. Si una noche puede contigo, quedas **${Status.chilled}**: dejas de sanar, y los siguientes fallos cuestan Aguante.`,
      ),
      t(
        `After a kill, use **${Activity.butcher}** to fill the stores. **${Activity.make}** turns their hides and bone into clothes and weapons.`,
        `Tras abatir una pieza, usa **${Activity.butcher}** para llenar las provisiones. **${Activity.make}** convierte sus pieles y su hueso en ropa y armas.`,
      ),
      t(
        "To hunt far from home, ask the GM for a party or a journey. A party eats only what it carries and finds.",
        "Para cazar lejos de casa, pide al DJ una partida o un viaje. Una partida solo come lo que lleva y lo que encuentra.",
      ),
    ),
  ];
});

export const runningAYear = section("Run a year", "Dirige un año", (pen) => {
  const { t, Calendar, Camp, Card, Deed, Journey, Meeting, Party, PassTime, Sky, Welcome } = pen;
  return [
    t(
      "⟦Give a tribe a land, and the clock keeps its books: work, food, weather and cold.⟧ The ready tribe has one. With none, a tribe only eats what you type in its stores.",
      "⟦Dale un territorio a una tribu y el reloj le llevará las cuentas: trabajo, comida, clima y frío.⟧ La tribu de ejemplo ya lo tiene. Sin territorio, una tribu solo come lo que escribas en sus provisiones.",
    ),
    t(
      `For a year that is written already, with a season to each evening, click **${Welcome.Year}** on the welcome card. For one of your own:`,
      `Si quieres un año ya escrito, a estación por velada, pulsa **${Welcome.Year}** en la tarjeta de bienvenida. Para dirigir uno propio:`,
    ),
    steps(
      t(
        `On the tribe's sheet, choose the land and count the food. Use **${Calendar.Set}** to begin in spring: a tribe that begins in winter needs full stores.`,
        `En la ficha de la tribu, elige el territorio y anota la comida. Usa **${Calendar.Set}** para empezar en primavera: una tribu que empieza en invierno necesita las provisiones llenas.`,
      ),
      t(
        `See that everyone has a task, and tick **${Camp.MovesWhenTired}** for long spans. The chart shows what is likely to follow.`,
        `Comprueba que todos tienen tarea y, para periodos largos, marca **${Camp.MovesWhenTired}**. La gráfica muestra lo que cabe esperar.`,
      ),
      t(
        `Click **${Deed.rest}**, and say how long. With **${PassTime.StopEarly}**, time stops at empty stores, a collapse, a death or a birth that is due.`,
        `Pulsa **${Deed.rest}** e indica cuánto. Con **${PassTime.StopEarly}**, el tiempo se detiene si se vacían las provisiones, alguien se desploma o muere, o llega un parto.`,
      ),
      t(
        `Play that scene, and go on from the card. **${Card.Undo}** takes back all the days on a card.`,
        `Juega esa escena y sigue desde la tarjeta. **${Card.Undo}** retira todos los días de una tarjeta.`,
      ),
    ),
    bullets(
      t(
        `**${Sky.Set}** brings a blizzard when the story needs one. It holds until midnight.`,
        `**${Sky.Set}** trae una ventisca cuando la historia la pida. Vale hasta medianoche.`,
      ),
      t(
        `For a hunt far from home, use **${Party.Form}**, then **${Journey.Title}** on the party's sheet, and **${Party.Rejoin}** at the end. Those at home go on with their tasks.`,
        `Para una cacería lejos de casa, usa **${Party.Form}**; luego, **${Journey.Title}** en la ficha de la partida, y al final, **${Party.Rejoin}**. Quienes se quedan siguen con sus tareas.`,
      ),
      t(
        `Each land has a table of meetings. **${Meeting.Edit}** gives you a copy to change.`,
        `Cada territorio tiene su tabla de encuentros. **${Meeting.Edit}** te da una copia para que la cambies.`,
      ),
      t(
        "A creature's sheet holds what its carcass gives, and an item's sheet holds its recipe.",
        "La ficha de una criatura dice qué da al despiezarla, y la de un objeto, cuál es su receta.",
      ),
    ),
  ];
});

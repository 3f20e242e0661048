import type { Pack } from "./types.ts";

const en = `<p><em>House content: a first evening for two to four hunters, about two hours long.</em></p>
<p><strong>To run it,</strong> bring in the ready tribe from the welcome card and then @Entry[macros.bring-in-hunt]{bring in the scenes}: the hunters wait at the ford, and the beasts are in place. Two players do best with Sela and Brun. Select the tokens that a link concerns, then click it. On the map, water and drops act on any token that enters them. Drowning and burning that a link began go on until someone clicks the way out, at the top of the victim's sheet. Read the quoted parts aloud.</p>
<h2>1. The empty pit</h2>
<blockquote><p>Dawn. The stones of the meat pit lie scattered, and the whole winter's reindeer is gone. In the snow is a paw print wider than your face. One toe is missing.</p></blockquote>
<p>The tribe has three days of food, and twelve mouths. On its sheet, <strong>Send a party</strong> with the hunters who go after the thief. Ask each player whom they fear for most, and let them take what they like from the shared gear. There is time to [[/activity ceremony]]{hold a ceremony}.</p>
<p>Following the drag marks is [[/check tracking 7]]. If everyone fails they still find the way, but late and in sleet: [[/check cold 7]].</p>
<h2>2. The black ford</h2>
<blockquote><p>The trail crosses the river. The ice is grey, then black, and it sings under your feet.</p></blockquote>
<p>Crossing is [[/check athletics 7]]. Whoever fails goes through: drag their token into the hole, or with no map use [[/asphyxia water]] each round. They drown until a companion hauls them out with [[/check ropes 7]] or a better idea. A @Entry[creatures.cave-hyena]{cave hyena} watches from the far bank. It attacks only someone who is left alone.</p>
<h2>3. The ledge</h2>
<blockquote><p>Ravens wheel over a crack in the cliff, three times your height above the scree. A reindeer's leg hangs from the lip.</p></blockquote>
<p>Activate the cave's scene, and drag the hunters to the scree on its left. The climb, by the steps in the middle, is [[/check athletics 9]]. A slip is [[/fall 6]], and so is the sheer face on either side. Once one is up, a rope brings the rest safely. A Catastrophe also sends stones down on those below: [[/damage 1d6]].</p>
<p>Inside, it is dark and the way is a crawl. The flame button beside a torch, on a hunter's sheet, lights it. Whoever leads with a torch meets a gust that throws the flame back over their hand: [[/fire torch leftHand]], for one round.</p>
<h2>4. Three-Toes</h2>
<blockquote><p>The roof lifts. There is your meat, heaped among older bones. It is very quiet, and the air is warm, like breath.</p></blockquote>
<p>A shaft, 3 m deep, opens in the floor. The @Entry[creatures.cave-lion]{cave lion} lies on a shelf above them, her token hidden until you reveal it: [[/check notice 9 hidden]]. If nobody sees her, she leaps and the first hunter is [[/condition prone]]. Then she roars: use Roar on her sheet, or ask for [[/check courage 7]].</p>
<p>Roll initiative. She claws whoever hurt her last, bites whoever is down, and keeps away from flames. At 9 Stamina or less she backs towards a hollow where two cubs are mewling, and fights on only if followed. <strong>What do the hunters do?</strong></p>
<h2>5. The night</h2>
<blockquote><p>The wind has turned and the stars are going out, one by one. You will not reach home today.</p></blockquote>
<p>Let them [[/activity fire]]{light a fire}, [[/activity shelter]]{build a shelter} and [[/activity healing]]{tend the wounded}. Someone may [[/activity music]]{play} for the lion, or for the cubs. Then comes the frost, [[/cold 9]], and a night's sleep from the party's sheet.</p>
<p>The party shoulders the meat, [[/food 60]], and takes it home with <strong>Rejoin the tribe</strong>. Each hunter gains [[/prestige 5 Brought back the winter's meat]], and whoever tells the tale best, [[/prestige 5 The best tale]] as well. On the way home they cross the fresh trail of a @Entry[creatures.woolly-mammoth]{mammoth}, walking alone and lame. In midwinter, it may be all that stands between the tribe and famine.</p>`;

const es = `<p><em>Contenido de la casa: una primera sesión de unas dos horas, para un grupo de dos a cuatro cazadores.</em></p>
<p><strong>Para dirigirla,</strong> trae la tribu desde la tarjeta de bienvenida y después @Entry[macros.bring-in-hunt]{trae las escenas}: los cazadores esperan en el vado y las fieras ya están en su sitio. Para dos jugadores, lo mejor son Sela y Brun. Selecciona los tokens a los que afecte un enlace y púlsalo. En el mapa, el agua y los desniveles actúan sobre cualquier token que entre en ellos. La asfixia y el fuego que vengan de un enlace siguen hasta que alguien pulse la salida, en lo alto de la ficha de la víctima. Lee en voz alta las citas.</p>
<h2>1. El hoyo vacío</h2>
<blockquote><p>Amanece. Las piedras del hoyo de la carne están desparramadas y no queda nada del reno de todo el invierno. En la nieve hay una huella más ancha que vuestra cara. Le falta un dedo.</p></blockquote>
<p>La tribu tiene comida para tres días, y doce bocas. En su ficha, pulsa <strong>Enviar una partida</strong> con los cazadores que salgan tras la ladrona. Pregunta a cada jugador por quién teme más y deja que tomen lo que quieran del equipo común. Hay tiempo para [[/activity ceremony]]{celebrar una ceremonia}.</p>
<p>Seguir las marcas de arrastre pide [[/check tracking 7]]. Si todos fallan, dan igualmente con el camino, pero tarde y bajo el aguanieve: [[/check cold 7]].</p>
<h2>2. El vado negro</h2>
<blockquote><p>El rastro cruza el río. El hielo es gris, luego negro, y canta bajo vuestros pies.</p></blockquote>
<p>Cruzar pide [[/check athletics 7]]. Quien falle se hunde: arrastra su token al agujero o, si juegas sin mapa, usa [[/asphyxia water]] cada asalto. Se ahoga hasta que alguien lo saque con [[/check ropes 7]] o con una idea mejor. Una @Entry[creatures.cave-hyena]{hiena de las cavernas} mira desde la otra orilla. Solo ataca a quien se quede a solas.</p>
<h2>3. La cornisa</h2>
<blockquote><p>Los cuervos giran sobre una grieta del risco, a tres cuerpos por encima del pedregal. Del borde cuelga una pata de reno.</p></blockquote>
<p>Activa la escena de la cueva y arrastra a los cazadores al pedregal de la izquierda. Trepar por los escalones del centro pide [[/check athletics 9]]. Un resbalón es [[/fall 6]], igual que la pared cortada a pico de ambos lados. Con uno arriba, los demás suben sin riesgo por una cuerda. Una Catástrofe, además, suelta piedras sobre los de abajo: [[/damage 1d6]].</p>
<p>Dentro no hay luz y se avanza a rastras. Las antorchas se encienden con el botón de la llama, en la ficha de quien las lleva. A quien vaya delante con la antorcha, una ráfaga le echa la llama sobre la mano: [[/fire torch leftHand]], durante un asalto.</p>
<h2>4. Tres Dedos</h2>
<blockquote><p>El techo se eleva. Ahí está vuestra carne, amontonada entre huesos más viejos. No se oye nada, y el aire es tibio como un aliento.</p></blockquote>
<p>En el suelo se abre una sima de 3 m. La @Entry[creatures.cave-lion]{leona de las cavernas} acecha en un saliente, sobre sus cabezas, con el token oculto hasta que lo muestres: [[/check notice 9 hidden]]. Si nadie la ve, salta y el primer cazador queda [[/condition prone]]. Después ruge: usa el Rugido de su ficha o pide [[/check courage 7]].</p>
<p>Tirad iniciativa. Da zarpazos al último que la hirió, muerde a quien esté en el suelo y se aparta de las llamas. Con 9 de Aguante o menos retrocede hacia un hueco donde gimen dos cachorros, y solo sigue luchando si la persiguen. <strong>¿Qué hacen los cazadores?</strong></p>
<h2>5. La noche</h2>
<blockquote><p>El viento ha cambiado y las estrellas se apagan una a una. Hoy no llegaréis a casa.</p></blockquote>
<p>Déjales [[/activity fire]]{encender un fuego}, [[/activity shelter]]{construir un refugio} y [[/activity healing]]{cuidar a los heridos}. Alguien puede [[/activity music]]{tocar} por la leona, o por los cachorros. Luego llega la helada, [[/cold 9]], y una noche de sueño desde la ficha de la partida.</p>
<p>La partida carga con la carne, [[/food 60]], y la lleva a casa con <strong>Volver con la tribu</strong>. Cada cazador gana [[/prestige 5 Recuperó la carne del invierno]], y quien mejor cuente la historia, además, [[/prestige 5 El mejor relato]]. De vuelta a casa se cruzan con el rastro fresco de un @Entry[creatures.woolly-mammoth]{mamut} que anda solo y cojea. En pleno invierno, quizá sea lo único que libre a la tribu de la hambruna.</p>`;

const title = { en: "The Winter Thief", es: "La ladrona del invierno" };

export const hunt: Pack = {
  name: "hunt",
  label: { en: "Starter hunt", es: "Cacería inicial" },
  type: "JournalEntry",
  gmOnly: true,
  entries: [{ slug: "winter-thief", name: title, pages: [{ slug: "hunt", name: title, content: { en, es } }] }],
};

-- A database as the first migration leaves it, with every kind of event. The token of seat 0 is "ann".
CREATE TABLE kysely_migration (name varchar(255) NOT NULL PRIMARY KEY, timestamp varchar(255) NOT NULL);
INSERT INTO kysely_migration VALUES ('001-events', '2027-01-31T19:30:00.000Z');
CREATE TABLE events (game_id text NOT NULL, seq integer NOT NULL, stored_at text NOT NULL, event text NOT NULL, CONSTRAINT events_key PRIMARY KEY (game_id, seq));
INSERT INTO events VALUES ('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', 0, '2027-01-31T19:30:00.000Z', '{"type":"start","game":"bowling","seats":[{"name":"Ann"},{"name":"Player 2"}],"seed":7,"shared":true,"invite":"UBT5rzpoT91kp3XBxMUy7maxuWy1ax0CFw0iSbZ2T3U","tokens":["SZFeDX1LQC4wF9AQvBwOg8rGx5fWwW5mNA_jJoaTpqE",null],"setup":{"night":"2027-01-31"}}');
INSERT INTO events VALUES ('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', 1, '2027-01-31T19:30:00.000Z', '{"type":"step","step":{"seat":0,"action":{"type":"bowl","player":0,"result":7}},"by":{"seat":0,"key":"1"}}');
INSERT INTO events VALUES ('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', 2, '2027-01-31T19:30:00.000Z', '{"type":"repeat","by":{"seat":0,"key":"2"}}');
INSERT INTO events VALUES ('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', 3, '2027-01-31T19:30:00.000Z', '{"type":"step","step":{"seat":0,"action":{"type":"bowl","player":0,"result":1}},"by":{"seat":0,"key":"3"}}');
INSERT INTO events VALUES ('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', 4, '2027-01-31T19:30:00.000Z', '{"type":"undo","by":{"seat":0,"key":"4"}}');
INSERT INTO events VALUES ('ffffffffffffffffffffffffffffffff', 0, '2027-01-31T19:30:00.000Z', '{"type":"start","game":"fish","seats":[{"name":"Ann"},{"name":"Player 2"}],"seed":7,"shared":false,"invite":"UBT5rzpoT91kp3XBxMUy7maxuWy1ax0CFw0iSbZ2T3U","tokens":["SZFeDX1LQC4wF9AQvBwOg8rGx5fWwW5mNA_jJoaTpqE",null],"rules":"course","moveSeconds":60}');
INSERT INTO events VALUES ('ffffffffffffffffffffffffffffffff', 1, '2027-01-31T19:30:00.000Z', '{"type":"join","seat":1,"name":"Bo","token":"PQmdDxPfnQu0Qnps6Z1huYiGF2HihtbjSxfWNxtGsT8"}');
INSERT INTO events VALUES ('ffffffffffffffffffffffffffffffff', 2, '2027-01-31T19:30:00.000Z', '{"type":"step","step":{"seat":0,"action":{"type":"place","player":"red","at":[0,0]}},"by":{"seat":0,"key":"1"}}');
INSERT INTO events VALUES ('ffffffffffffffffffffffffffffffff', 3, '2027-01-31T19:30:00.000Z', '{"type":"refusal","code":"out-of-turn","message":"It is not your turn.","by":{"seat":0,"key":"2"}}');
INSERT INTO events VALUES ('ffffffffffffffffffffffffffffffff', 4, '2027-01-31T19:30:00.000Z', '{"type":"step","step":{"seat":1,"forfeit":"timed-out"}}');
INSERT INTO events VALUES ('ffffffffffffffffffffffffffffffff', 5, '2027-01-31T19:30:00.000Z', '{"type":"rematch","seat":0,"by":{"seat":0,"key":"3"}}');
INSERT INTO events VALUES ('eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee', 0, '2027-01-31T19:30:00.000Z', '{"type":"start","game":"battleship","seats":[{"name":"Ann"},{"name":"Player 2"}],"seed":7,"shared":false,"invite":"UBT5rzpoT91kp3XBxMUy7maxuWy1ax0CFw0iSbZ2T3U","tokens":["SZFeDX1LQC4wF9AQvBwOg8rGx5fWwW5mNA_jJoaTpqE",null]}');
INSERT INTO events VALUES ('eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee', 1, '2027-01-31T19:30:00.000Z', '{"type":"step","step":{"seat":0,"action":{"type":"place","player":0,"fleet":[{"at":"A1","length":5,"direction":"e"}]}},"by":{"seat":0,"key":"1"}}');

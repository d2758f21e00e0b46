:- encoding(utf8).

% Ground facts of a corpus, written by `rulechunk facts`.
% token(Token, Lexeme): tokens are numbered in order, with a gap between sentences.
% lexeme(Lexeme, Facts): what is true of its tokens. It is named by their spelling.
% gold(Token, Tag): the tag that the corpus gives a token.

token(4, 'We').
token(5, released).
token(6, version).
token(7, '3.12').
token(8, this).
token(9, morning).
token(10, '.').

token(14, 'It').
token(15, starts).
token(16, in).
token(17, two).
token(18, seconds).
token(19, on).
token(20, most).
token(21, phones).
token(22, '.').

token(26, 'The').
token(27, update).
token(28, may).
token(29, reset).
token(30, your).
token(31, settings).
token(32, '.').

token(36, 'Accounts').
token(37, unused).
token(38, since).
token(39, '2019').
token(40, will).
token(41, be).
token(42, deleted).
token(43, on).
token(44, 'Feb.').
token(45, '28').
token(46, '.').

token(50, 'Photos').
token(51, are).
token(52, limited).
token(53, to).
token(54, '1920').
token(55, pixels).
token(56, '.').

token(60, 'A').
token(61, second).
token(62, patch).
token(63, is).
token(64, due).
token(65, next).
token(66, week).
token(67, '.').

token(71, 'The').
token(72, team).
token(73, has).
token(74, worked).
token(75, on).
token(76, it).
token(77, since).
token(78, last).
token(79, spring).
token(80, '.').

token(84, 'Usage').
token(85, reports).
token(86, are).
token(87, sent).
token(88, weekly).
token(89, '.').

token(93, 'Tap').
token(94, the).
token(95, icon).
token(96, to).
token(97, sign).
token(98, in).
token(99, '.').

token(103, 'The').
token(104, help).
token(105, desk).
token(106, closes).
token(107, at).
token(108, '6pm').
token(109, today).
token(110, '.').

token(114, 'Halden').
token(115, 'Brewing').
token(116, earned).
token(117, '$').
token(118, '4.2').
token(119, million).
token(120, in).
token(121, (the)/2).
token(122, (second)/2).
token(123, quarter).
token(124, '.').

token(128, 'That').
token(129, compares).
token(130, with).
token(131, '$').
token(132, '3.6').
token(133, million).
token(134, a).
token(135, year).
token(136, ago).
token(137, '.').

token(141, 'Exports').
token(142, make).
token(143, up).
token(144, (a)/2).
token(145, (quarter)/2).
token(146, of).
token(147, its).
token(148, sales).
token(149, '.').

token(153, 'The').
token(154, founder).
token(155, ',').
token(156, '67').
token(157, ',').
token(158, will).
token(159, step).
token(160, down).
token(161, in).
token(162, 'March').
token(163, '.').

token(167, 'He').
token(168, has).
token(169, run).
token(170, the).
token(171, firm).
token(172, for).
token(173, '31').
token(174, years).
token(175, '.').

token(179, 'Its').
token(180, shares).
token(181, rose).
token(182, '2.5').
token(183, '%').
token(184, 'Thursday').
token(185, '.').

token(189, 'A').
token(190, new).
token(191, cannery).
token(192, will).
token(193, open).
token(194, next).
token(195, (year)/2).
token(196, '.').

token(200, 'Barley').
token(201, prices).
token(202, may).
token(203, fall).
token(204, '.').

token(208, 'The').
token(209, company).
token(210, was).
token(211, listed).
token(212, in).
token(213, 'May').
token(214, '1999').
token(215, '.').

token(219, 'It').
token(220, employs).
token(221, '2005').
token(222, people).
token(223, '.').

token(227, 'The').
token(228, bridge).
token(229, was).
token(230, closed).
token(231, on).
token(232, 'Monday').
token(233, after).
token(234, inspectors).
token(235, found).
token(236, cracks).
token(237, '.').

token(241, 'It').
token(242, opened).
token(243, in).
token(244, '1962').
token(245, and).
token(246, carries).
token(247, '19,000').
token(248, cars).
token(249, '.').

token(253, 'Repairs').
token(254, will).
token(255, take).
token(256, (at)/2).
token(257, least).
token(258, three).
token(259, months).
token(260, '.').

token(264, 'Drivers').
token(265, may).
token(266, use).
token(267, the).
token(268, second).
token(269, crossing).
token(270, upstream).
token(271, '.').

token(275, 'A').
token(276, shuttle).
token(277, leaves).
token(278, every).
token(279, '20').
token(280, minutes).
token(281, '.').

token(285, 'The').
token(286, (last)/2).
token(287, survey).
token(288, was).
token(289, made).
token(290, six).
token(291, (years)/2).
token(292, ago).
token(293, '.').

token(297, 'The').
token(298, deck).
token(299, is).
token(300, '1975').
token(301, feet).
token(302, long).
token(303, '.').

token(307, 'Engineers').
token(308, will).
token(309, report).
token(310, on).
token(311, 'October').
token(312, '8').
token(313, '.').

token(317, 'Bits').
token(318, of).
token(319, concrete).
token(320, had).
token(321, begun).
token(322, to).
token(323, fall).
token(324, into).
token(325, the).
token(326, river).
token(327, '.').

token(331, 'The').
token(332, mayor).
token(333, visited).
token(334, the).
token(335, site).
token(336, yesterday).
token(337, evening).
token(338, '.').

token(342, 'Applications').
token(343, close).
token(344, on).
token(345, '15').
token(346, 'January').
token(347, '2026').
token(348, '.').

token(352, 'The').
token(353, course).
token(354, takes).
token(355, (three)/2).
token(356, years).
token(357, and).
token(358, costs).
token(359, '9,250').
token(360, pounds).
token(361, '.').

token(365, 'Students').
token(366, must).
token(367, be).
token(368, at).
token(369, (least)/2).
token(370, '18').
token(371, '.').

token(375, 'Interviews').
token(376, are).
token(377, held).
token(378, in).
token(379, late).
token(380, ('March')/2).
token(381, '.').

token(385, 'Candidates').
token(386, may).
token(387, bring).
token(388, (a)/2).
token(389, portfolio).
token(390, '.').

token(394, 'The').
token(395, college).
token(396, admitted).
token(397, '1960').
token(398, students).
token(399, this).
token(400, (year)/2).
token(401, '.').

token(405, 'Lectures').
token(406, begin).
token(407, at).
token(408, '9:15').
token(409, '.').

token(413, 'The').
token(414, dean).
token(415, was).
token(416, appointed).
token(417, two).
token(418, weeks).
token(419, ago).
token(420, '.').

token(424, 'Her').
token(425, office).
token(426, is).
token(427, in).
token(428, room).
token(429, '2001').
token(430, '.').

token(434, 'She').
token(435, will).
token(436, meet).
token(437, the).
token(438, staff).
token(439, on).
token(440, 'Thursday').
token(441, '.').

token(445, 'The').
token(446, reservoir).
token(447, is).
token(448, at).
token(449, its).
token(450, lowest).
token(451, level).
token(452, since).
token(453, '1976').
token(454, '.').

token(458, 'It').
token(459, has).
token(460, lost).
token(461, (a)/2).
token(462, (quarter)/2).
token(463, of).
token(464, its).
token(465, water).
token(466, in).
token(467, (the)/2).
token(468, past).
token(469, (six)/2).
token(470, (weeks)/2).
token(471, '.').

token(475, 'A').
token(476, hosepipe).
token(477, ban).
token(478, starts).
token(479, at).
token(480, midnight).
token(481, '.').

token(485, 'Offenders').
token(486, may).
token(487, be).
token(488, fined).
token(489, '1000').
token(490, pounds).
token(491, '.').

token(495, 'July').
token(496, was).
token(497, unusually).
token(498, hot).
token(499, '.').

token(503, 'Officials').
token(504, met).
token(505, on).
token(506, 'Tuesday').
token(507, morning).
token(508, to).
token(509, discuss).
token(510, rationing).
token(511, '.').

token(515, 'Little').
token(516, rain).
token(517, is).
token(518, likely).
token(519, before).
token(520, the).
token(521, fall).
token(522, '.').

token(526, 'The').
token(527, walls).
token(528, of).
token(529, (a)/2).
token(530, drowned).
token(531, village).
token(532, appeared).
token(533, a).
token(534, few).
token(535, days).
token(536, ago).
token(537, '.').

token(541, 'People').
token(542, have).
token(543, come).
token(544, from).
token(545, all).
token(546, over).
token(547, to).
token(548, see).
token(549, them).
token(550, '.').

token(554, 'The').
token(555, ban).
token(556, will).
token(557, be).
token(558, reviewed).
token(559, on).
token(560, 'Sept.').
token(561, '1').
token(562, '.').

token(566, 'The').
token(567, mine).
token(568, shut).
token(569, in).
token(570, 'December').
token(571, '1985').
token(572, after).
token(573, (a)/2).
token(574, ten).
token(575, '-').
token(576, month).
token(577, strike).
token(578, '.').

token(582, 'Its').
token(583, main).
token(584, shaft).
token(585, is).
token(586, '1640').
token(587, feet).
token(588, deep).
token(589, '.').

token(593, 'Men').
token(594, once).
token(595, had).
token(596, to).
token(597, march).
token(598, (a)/2).
token(599, mile).
token(600, underground).
token(601, to).
token(602, reach).
token(603, the).
token(604, coal).
token(605, '.').

token(609, 'The').
token(610, town).
token(611, shrank).
token(612, for).
token(613, (three)/2).
token(614, decades).
token(615, '.').

token(619, 'A').
token(620, museum).
token(621, opened).
token(622, on).
token(623, the).
token(624, site).
token(625, last).
token(626, autumn).
token(627, '.').

token(631, 'Tours').
token(632, leave).
token(633, daily).
token(634, at).
token(635, '9').
token(636, 'a.m.').

token(640, 'Helmets').
token(641, are).
token(642, provided).
token(643, '.').

token(647, 'A').
token(648, second).
token(649, gallery).
token(650, is).
token(651, planned).
token(652, for).
token(653, '2029').
token(654, '.').

token(658, 'The').
token(659, guide).
token(660, started).
token(661, work).
token(662, there).
token(663, at).
token(664, '16').
token(665, '.').

token(669, 'He').
token(670, retires).
token(671, at).
token(672, (the)/2).
token(673, end).
token(674, (of)/2).
token(675, (this)/2).
token(676, month).
token(677, '.').

token(681, 'The').
token(682, veterans).
token(683, will).
token(684, march).
token(685, on).
token(686, 'Sunday').
token(687, ',').
token(688, as).
token(689, they).
token(690, do).
token(691, every).
token(692, (year)/2).
token(693, '.').

token(697, 'The').
token(698, parade).
token(699, starts).
token(700, at).
token(701, '10:45').
token(702, 'a.m.').
token(703, outside).
token(704, the).
token(705, town).
token(706, hall).
token(707, '.').

token(711, 'The').
token(712, oldest).
token(713, marcher).
token(714, is).
token(715, '98').
token(716, (years)/3).
token(717, old).
token(718, '.').

token(722, 'Last').
token(723, (year)/2).
token(724, he).
token(725, sat).
token(726, in).
token(727, an).
token(728, open).
token(729, car).
token(730, '.').

token(734, 'The').
token(735, band).
token(736, has).
token(737, practised).
token(738, for).
token(739, five).
token(740, (weeks)/2).
token(741, '.').

token(745, 'Roads').
token(746, will).
token(747, stay).
token(748, shut).
token(749, until).
token(750, '2').
token(751, 'p.m.').

token(755, 'The').
token(756, memorial).
token(757, was).
token(758, unveiled).
token(759, on).
token(760, '11').
token(761, 'November').
token(762, '1922').
token(763, '.').

token(767, 'It').
token(768, bears).
token(769, '214').
token(770, names).
token(771, '.').

token(775, 'Spectators').
token(776, should).
token(777, bring).
token(778, sun).
token(779, cream).
token(780, '.').

token(784, 'Rain').
token(785, is).
token(786, not).
token(787, expected).
token(788, before).
token(789, ('Tuesday')/2).
token(790, '.').

token(794, 'The').
token(795, champion).
token(796, lost).
token(797, '6').
token(798, ('-')/2).
token(799, '4').
token(800, ',').
token(801, '7').
token(802, ('-')/2).
token(803, '5').
token(804, on).
token(805, 'Saturday').
token(806, afternoon).
token(807, '.').

token(811, 'The').
token(812, match).
token(813, lasted).
token(814, nearly).
token(815, (two)/2).
token(816, hours).
token(817, '.').

token(821, 'Her').
token(822, second).
token(823, serve).
token(824, let).
token(825, her).
token(826, down).
token(827, '.').

token(831, 'She').
token(832, had).
token(833, been).
token(834, unbeaten).
token(835, since).
token(836, 'August').
token(837, '.').

token(841, 'Her').
token(842, opponent).
token(843, ',').
token(844, (a)/2).
token(845, '17').
token(846, '-').
token(847, (year)/3).
token(848, ('-')/3).
token(849, old).
token(850, qualifier).
token(851, ',').
token(852, is).
token(853, ranked).
token(854, '203').
token(855, '.').

token(859, 'The').
token(860, final).
token(861, is).
token(862, tomorrow).
token(863, at).
token(864, '1:30').
token(865, 'p.m.').

token(869, 'The').
token(870, loser).
token(871, may).
token(872, fall).
token(873, out).
token(874, of).
token(875, the).
token(876, top).
token(877, (ten)/2).
token(878, '.').

token(882, 'She').
token(883, had).
token(884, wrist).
token(885, surgery).
token(886, eight).
token(887, (months)/2).
token(888, ago).
token(889, '.').

token(893, 'She').
token(894, plans).
token(895, to).
token(896, rest).
token(897, for).
token(898, a).
token(899, week).
token(900, '.').

token(904, 'The').
token(905, crowd).
token(906, gave).
token(907, both).
token(908, players).
token(909, an).
token(910, ovation).
token(911, '.').

token(915, 'The').
token(916, play).
token(917, opened).
token(918, last).
token(919, 'Wednesday').
token(920, to).
token(921, mixed).
token(922, reviews).
token(923, '.').

token(927, 'It').
token(928, was).
token(929, written).
token(930, in).
token(931, '1895').
token(932, and).
token(933, has).
token(934, four).
token(935, acts).
token(936, '.').

token(940, 'The').
token(941, second).
token(942, drags).
token(943, badly).
token(944, '.').

token(948, 'With').
token(949, the).
token(950, interval).
token(951, it).
token(952, runs).
token(953, for).
token(954, '160').
token(955, minutes).
token(956, '.').

token(960, 'Miss').
token(961, 'August').
token(962, is).
token(963, splendid).
token(964, as).
token(965, the).
token(966, widow).
token(967, '.').

token(971, 'There').
token(972, is).
token(973, (a)/2).
token(974, matinee).
token(975, each).
token(976, ('Saturday')/2).
token(977, '.').

token(981, 'Seats').
token(982, cost).
token(983, from).
token(984, '$').
token(985, ('20')/2).
token(986, to).
token(987, '$').
token(988, '75').
token(989, '.').

token(993, 'The').
token(994, run).
token(995, ends).
token(996, on).
token(997, ('March')/3).
token(998, ('16')/2).
token(999, '.').

token(1003, 'I').
token(1004, sat).
token(1005, behind).
token(1006, (a)/2).
token(1007, pillar).
token(1008, '.').

token(1012, 'The').
token(1013, company).
token(1014, goes).
token(1015, to).
token(1016, 'Dublin').
token(1017, next).
token(1018, autumn).
token(1019, '.').

token(1023, 'Our').
token(1024, flight).
token(1025, is).
token(1026, on).
token(1027, ('Wednesday')/2).
token(1028, (',')/2).
token(1029, ('May')/2).
token(1030, ('6')/2).
token(1031, '.').

token(1035, 'It').
token(1036, is).
token(1037, flight).
token(1038, '2016').
token(1039, ',').
token(1040, from).
token(1041, terminal).
token(1042, ('2')/2).
token(1043, '.').

token(1047, 'We').
token(1048, land).
token(1049, at).
token(1050, '11:20').
token(1051, 'p.m.').
token(1052, ',').
token(1053, so).
token(1054, 'I').
token(1055, have).
token(1056, booked).
token(1057, (a)/2).
token(1058, taxi).
token(1059, '.').

token(1063, 'We').
token(1064, will).
token(1065, stay).
token(1066, (four)/2).
token(1067, nights).
token(1068, in).
token(1069, the).
token(1070, 'French').
token(1071, 'Quarter').
token(1072, '.').

token(1076, 'June').
token(1077, and).
token(1078, her).
token(1079, husband).
token(1080, may).
token(1081, join).
token(1082, us).
token(1083, '.').

token(1087, 'The').
token(1088, market).
token(1089, is).
token(1090, held).
token(1091, every).
token(1092, ('Sunday')/2).
token(1093, '.').

token(1097, 'I').
token(1098, renewed).
token(1099, my).
token(1100, passport).
token(1101, last).
token(1102, month).
token(1103, '.').

token(1107, 'The').
token(1108, hotel).
token(1109, wants).
token(1110, (a)/2).
token(1111, deposit).
token(1112, of).
token(1113, '$').
token(1114, '200').
token(1115, '.').

token(1119, 'Call').
token(1120, me).
token(1121, tonight).
token(1122, if).
token(1123, you).
token(1124, have).
token(1125, questions).
token(1126, '.').

token(1130, 'I').
token(1131, have).
token(1132, been).
token(1133, looking).
token(1134, forward).
token(1135, to).
token(1136, (this)/3).
token(1137, for).
token(1138, (years)/4).
token(1139, '.').

token(1143, 'The').
token(1144, dog).
token(1145, was).
token(1146, brought).
token(1147, in).
token(1148, at).
token(1149, ('8')/2).
token(1150, 'o\'clock').
token(1151, last).
token(1152, night).
token(1153, '.').

token(1157, 'He').
token(1158, is).
token(1159, ('9')/2).
token(1160, and).
token(1161, weighs).
token(1162, ('31')/2).
token(1163, kilos).
token(1164, '.').

token(1168, 'He').
token(1169, had).
token(1170, not).
token(1171, eaten).
token(1172, for).
token(1173, two).
token(1174, (days)/2).
token(1175, '.').

token(1179, 'Give').
token(1180, him).
token(1181, one).
token(1182, tablet).
token(1183, every).
token(1184, evening).
token(1185, '.').

token(1189, 'He').
token(1190, may).
token(1191, be).
token(1192, sleepy).
token(1193, at).
token(1194, first).
token(1195, '.').

token(1199, 'The').
token(1200, stitches).
token(1201, come).
token(1202, out).
token(1203, on).
token(1204, ('July')/2).
token(1205, '19').
token(1206, '.').

token(1210, 'He').
token(1211, was).
token(1212, (last)/2).
token(1213, vaccinated).
token(1214, in).
token(1215, '2022').
token(1216, '.').

token(1220, 'He').
token(1221, sat).
token(1222, quietly).
token(1223, while).
token(1224, we).
token(1225, took).
token(1226, blood).
token(1227, '.').

token(1231, 'The').
token(1232, results).
token(1233, should).
token(1234, be).
token(1235, back).
token(1236, by).
token(1237, 'Friday').
token(1238, '.').

token(1242, 'He').
token(1243, is).
token(1244, now).
token(1245, drinking).
token(1246, normally).
token(1247, '.').

token(1251, 'The').
token(1252, ship).
token(1253, sailed).
token(1254, from).
token(1255, 'Bristol').
token(1256, in).
token(1257, 'April').
token(1258, '1768').
token(1259, '.').

token(1263, 'She').
token(1264, carried).
token(1265, '94').
token(1266, men).
token(1267, and).
token(1268, '12').
token(1269, guns).
token(1270, '.').

token(1274, 'They').
token(1275, saw).
token(1276, no).
token(1277, land).
token(1278, for).
token(1279, ten).
token(1280, (weeks)/2).
token(1281, '.').

token(1285, 'The').
token(1286, second).
token(1287, mate).
token(1288, took).
token(1289, (a)/2).
token(1290, sight).
token(1291, of).
token(1292, the).
token(1293, sun).
token(1294, at).
token(1295, noon).
token(1296, '.').

token(1300, 'A').
token(1301, sailor).
token(1302, died).
token(1303, in).
token(1304, (a)/2).
token(1305, fall).
token(1306, from).
token(1307, the).
token(1308, mast).
token(1309, '.').

token(1313, 'They').
token(1314, found).
token(1315, (a)/2).
token(1316, (spring)/2).
token(1317, and).
token(1318, filled).
token(1319, their).
token(1320, casks).
token(1321, '.').

token(1325, 'Two').
token(1326, (years)/2).
token(1327, later).
token(1328, the).
token(1329, survivors).
token(1330, came).
token(1331, home).
token(1332, '.').

token(1336, 'The').
token(1337, log).
token(1338, was).
token(1339, lost).
token(1340, until).
token(1341, (the)/2).
token(1342, '1950s').
token(1343, '.').

token(1347, 'It').
token(1348, was).
token(1349, sold).
token(1350, last).
token(1351, ('Friday')/2).
token(1352, for).
token(1353, '1900').
token(1354, pounds).
token(1355, '.').

token(1359, 'It').
token(1360, goes).
token(1361, on).
token(1362, show).
token(1363, in).
token(1364, ('January')/2).
token(1365, '.').

lexeme('We', [form('We'), word(we), shape('Xx'), flag(initial_cap), suffix(e), prefix(w)]).
lexeme(released, [form(released), word(released), shape(x), suffix(d), suffix(ed), suffix(sed), suffix(ased), prefix(r), prefix(re), prefix(rel), prefix(rele)]).
lexeme(version, [form(version), word(version), shape(x), suffix(n), suffix(on), suffix(ion), suffix(sion), prefix(v), prefix(ve), prefix(ver), prefix(vers)]).
lexeme('3.12', [form('3.12'), word('3.12'), shape('d.dd'), letterless('3.12'), symbols('.'), flag(all_digits_or_dots), flag(has_digit), suffix('2'), suffix('12'), suffix('.12'), prefix('3'), prefix('3.'), prefix('3.1'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(this, [form(this), word(this), shape(x), suffix(s), suffix(is), suffix(his), prefix(t), prefix(th), prefix(thi), class(determiner), class(modifier), class(relative), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(morning, [form(morning), word(morning), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(ning), prefix(m), prefix(mo), prefix(mor), prefix(morn), class(day_part), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('.', [form('.'), word('.'), shape('.'), letterless('.'), symbols('.'), flag(punctuation)]).
lexeme('It', [form('It'), word(it), shape('Xx'), flag(initial_cap), suffix(t), prefix(i)]).
lexeme(starts, [form(starts), word(starts), shape(x), suffix(s), suffix(ts), suffix(rts), suffix(arts), prefix(s), prefix(st), prefix(sta), prefix(star)]).
lexeme(in, [form(in), word(in), shape(x), suffix(n), prefix(i), class(preposition)]).
lexeme(two, [form(two), word(two), shape(x), suffix(o), suffix(wo), prefix(t), prefix(tw), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(seconds, [form(seconds), word(seconds), shape(x), suffix(s), suffix(ds), suffix(nds), suffix(onds), prefix(s), prefix(se), prefix(sec), prefix(seco), class(plural_unit), class(short_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(on, [form(on), word(on), shape(x), suffix(n), prefix(o), class(preposition)]).
lexeme(most, [form(most), word(most), shape(x), suffix(t), suffix(st), suffix(ost), prefix(m), prefix(mo), prefix(mos)]).
lexeme(phones, [form(phones), word(phones), shape(x), suffix(s), suffix(es), suffix(nes), suffix(ones), prefix(p), prefix(ph), prefix(pho), prefix(phon)]).
lexeme('The', [form('The'), word(the), shape('Xx'), flag(initial_cap), suffix(e), suffix(he), prefix(t), prefix(th), class(determiner), class(modifier), class(time_related)]).
lexeme(update, [form(update), word(update), shape(x), suffix(e), suffix(te), suffix(ate), suffix(date), prefix(u), prefix(up), prefix(upd), prefix(upda)]).
lexeme(may, [form(may), word(may), shape(x), suffix(y), suffix(ay), prefix(m), prefix(ma), class(ambiguous), class(day_name), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(reset, [form(reset), word(reset), shape(x), suffix(t), suffix(et), suffix(set), suffix(eset), prefix(r), prefix(re), prefix(res), prefix(rese)]).
lexeme(your, [form(your), word(your), shape(x), suffix(r), suffix(ur), suffix(our), prefix(y), prefix(yo), prefix(you)]).
lexeme(settings, [form(settings), word(settings), shape(x), suffix(s), suffix(gs), suffix(ngs), suffix(ings), prefix(s), prefix(se), prefix(set), prefix(sett)]).
lexeme('Accounts', [form('Accounts'), word(accounts), shape('Xx'), flag(initial_cap), suffix(s), suffix(ts), suffix(nts), suffix(unts), prefix(a), prefix(ac), prefix(acc), prefix(acco)]).
lexeme(unused, [form(unused), word(unused), shape(x), suffix(d), suffix(ed), suffix(sed), suffix(used), prefix(u), prefix(un), prefix(unu), prefix(unus)]).
lexeme(since, [form(since), word(since), shape(x), suffix(e), suffix(ce), suffix(nce), suffix(ince), prefix(s), prefix(si), prefix(sin), prefix(sinc), class(preposition)]).
lexeme('2019', [form('2019'), word('2019'), shape(dddd), letterless('2019'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('9'), suffix('19'), suffix('019'), prefix('2'), prefix('20'), prefix('201'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(will, [form(will), word(will), shape(x), suffix(l), suffix(ll), suffix(ill), prefix(w), prefix(wi), prefix(wil)]).
lexeme(be, [form(be), word(be), shape(x), suffix(e), prefix(b)]).
lexeme(deleted, [form(deleted), word(deleted), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(eted), prefix(d), prefix(de), prefix(del), prefix(dele)]).
lexeme('Feb.', [form('Feb.'), word('feb.'), shape('Xx.'), letterless('.'), symbols('.'), flag(initial_cap), suffix('.'), suffix('b.'), suffix('eb.'), prefix(f), prefix(fe), prefix(feb), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme('28', [form('28'), word('28'), shape(dd), letterless('28'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('8'), prefix('2'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_last)]).
lexeme('Photos', [form('Photos'), word(photos), shape('Xx'), flag(initial_cap), suffix(s), suffix(os), suffix(tos), suffix(otos), prefix(p), prefix(ph), prefix(pho), prefix(phot)]).
lexeme(are, [form(are), word(are), shape(x), suffix(e), suffix(re), prefix(a), prefix(ar)]).
lexeme(limited, [form(limited), word(limited), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(ited), prefix(l), prefix(li), prefix(lim), prefix(limi)]).
lexeme(to, [form(to), word(to), shape(x), suffix(o), prefix(t), class(amount_rest)]).
lexeme('1920', [form('1920'), word('1920'), shape(dddd), letterless('1920'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), suffix('20'), suffix('920'), prefix('1'), prefix('19'), prefix('192'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(pixels, [form(pixels), word(pixels), shape(x), suffix(s), suffix(ls), suffix(els), suffix(xels), prefix(p), prefix(pi), prefix(pix), prefix(pixe)]).
lexeme('A', [form('A'), word(a), shape('X'), flag(initial_cap), flag(all_caps), flag(all_caps_or_dots), class(determiner), class(modifier), class(time_related)]).
lexeme(second, [form(second), word(second), shape(x), suffix(d), suffix(nd), suffix(ond), suffix(cond), prefix(s), prefix(se), prefix(sec), prefix(seco), class(ambiguous), class(modifier), class(ordinal), class(short_unit), class(singular_unit), class(time_related), class(time_unit), class(time_word)]).
lexeme(patch, [form(patch), word(patch), shape(x), suffix(h), suffix(ch), suffix(tch), suffix(atch), prefix(p), prefix(pa), prefix(pat), prefix(patc)]).
lexeme(is, [form(is), word(is), shape(x), suffix(s), prefix(i)]).
lexeme(due, [form(due), word(due), shape(x), suffix(e), suffix(ue), prefix(d), prefix(du)]).
lexeme(next, [form(next), word(next), shape(x), suffix(t), suffix(xt), suffix(ext), prefix(n), prefix(ne), prefix(nex), class(modifier), class(relative), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(week, [form(week), word(week), shape(x), suffix(k), suffix(ek), suffix(eek), prefix(w), prefix(we), prefix(wee), class(plain_unit), class(singular_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(team, [form(team), word(team), shape(x), suffix(m), suffix(am), suffix(eam), prefix(t), prefix(te), prefix(tea)]).
lexeme(has, [form(has), word(has), shape(x), suffix(s), suffix(as), prefix(h), prefix(ha)]).
lexeme(worked, [form(worked), word(worked), shape(x), suffix(d), suffix(ed), suffix(ked), suffix(rked), prefix(w), prefix(wo), prefix(wor), prefix(work)]).
lexeme(it, [form(it), word(it), shape(x), suffix(t), prefix(i)]).
lexeme(last, [form(last), word(last), shape(x), suffix(t), suffix(st), suffix(ast), prefix(l), prefix(la), prefix(las), class(modifier), class(relative), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(spring, [form(spring), word(spring), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(ring), prefix(s), prefix(sp), prefix(spr), prefix(spri), class(ambiguous), class(season), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Usage', [form('Usage'), word(usage), shape('Xx'), flag(initial_cap), suffix(e), suffix(ge), suffix(age), suffix(sage), prefix(u), prefix(us), prefix(usa), prefix(usag)]).
lexeme(reports, [form(reports), word(reports), shape(x), suffix(s), suffix(ts), suffix(rts), suffix(orts), prefix(r), prefix(re), prefix(rep), prefix(repo)]).
lexeme(sent, [form(sent), word(sent), shape(x), suffix(t), suffix(nt), suffix(ent), prefix(s), prefix(se), prefix(sen)]).
lexeme(weekly, [form(weekly), word(weekly), shape(x), suffix(y), suffix(ly), suffix(kly), suffix(ekly), prefix(w), prefix(we), prefix(wee), prefix(week), class(frequency), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme('Tap', [form('Tap'), word(tap), shape('Xx'), flag(initial_cap), suffix(p), suffix(ap), prefix(t), prefix(ta)]).
lexeme(the, [form(the), word(the), shape(x), suffix(e), suffix(he), prefix(t), prefix(th), class(determiner), class(modifier), class(time_related)]).
lexeme(icon, [form(icon), word(icon), shape(x), suffix(n), suffix(on), suffix(con), prefix(i), prefix(ic), prefix(ico)]).
lexeme(sign, [form(sign), word(sign), shape(x), suffix(n), suffix(gn), suffix(ign), prefix(s), prefix(si), prefix(sig)]).
lexeme(help, [form(help), word(help), shape(x), suffix(p), suffix(lp), suffix(elp), prefix(h), prefix(he), prefix(hel)]).
lexeme(desk, [form(desk), word(desk), shape(x), suffix(k), suffix(sk), suffix(esk), prefix(d), prefix(de), prefix(des)]).
lexeme(closes, [form(closes), word(closes), shape(x), suffix(s), suffix(es), suffix(ses), suffix(oses), prefix(c), prefix(cl), prefix(clo), prefix(clos)]).
lexeme(at, [form(at), word(at), shape(x), suffix(t), prefix(a), class(preposition)]).
lexeme('6pm', [form('6pm'), word('6pm'), shape(dx), letterless('6'), flag(has_digit), suffix(m), suffix(pm), prefix('6'), prefix('6p'), class(clock), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme(today, [form(today), word(today), shape(x), suffix(y), suffix(ay), suffix(day), suffix(oday), prefix(t), prefix(to), prefix(tod), prefix(toda), class(relative_day), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Halden', [form('Halden'), word(halden), shape('Xx'), flag(initial_cap), suffix(n), suffix(en), suffix(den), suffix(lden), prefix(h), prefix(ha), prefix(hal), prefix(hald)]).
lexeme('Brewing', [form('Brewing'), word(brewing), shape('Xx'), flag(initial_cap), suffix(g), suffix(ng), suffix(ing), suffix(wing), prefix(b), prefix(br), prefix(bre), prefix(brew)]).
lexeme(earned, [form(earned), word(earned), shape(x), suffix(d), suffix(ed), suffix(ned), suffix(rned), prefix(e), prefix(ea), prefix(ear), prefix(earn)]).
lexeme('$', [form('$'), word('$'), shape('$'), letterless('$'), symbols('$'), flag(punctuation), class(currency)]).
lexeme('4.2', [form('4.2'), word('4.2'), shape('d.d'), letterless('4.2'), symbols('.'), flag(all_digits_or_dots), flag(has_digit), suffix('2'), suffix('.2'), prefix('4'), prefix('4.'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(million, [form(million), word(million), shape(x), suffix(n), suffix(on), suffix(ion), suffix(lion), prefix(m), prefix(mi), prefix(mil), prefix(mill), class(amount), class(amount_rest), class(modifier), class(multiplier), class(numeral), class(time_related)]).
lexeme((the)/2, [form(the), word(the), shape(x), suffix(e), suffix(he), prefix(t), prefix(th), class(determiner), class(modifier), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme((second)/2, [form(second), word(second), shape(x), suffix(d), suffix(nd), suffix(ond), suffix(cond), prefix(s), prefix(se), prefix(sec), prefix(seco), class(ambiguous), class(modifier), class(ordinal), class(short_unit), class(singular_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase)]).
lexeme(quarter, [form(quarter), word(quarter), shape(x), suffix(r), suffix(er), suffix(ter), suffix(rter), prefix(q), prefix(qu), prefix(qua), prefix(quar), class(ambiguous), class(singular_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('That', [form('That'), word(that), shape('Xx'), flag(initial_cap), suffix(t), suffix(at), suffix(hat), prefix(t), prefix(th), prefix(tha), class(determiner), class(modifier), class(time_related)]).
lexeme(compares, [form(compares), word(compares), shape(x), suffix(s), suffix(es), suffix(res), suffix(ares), prefix(c), prefix(co), prefix(com), prefix(comp)]).
lexeme(with, [form(with), word(with), shape(x), suffix(h), suffix(th), suffix(ith), prefix(w), prefix(wi), prefix(wit)]).
lexeme('3.6', [form('3.6'), word('3.6'), shape('d.d'), letterless('3.6'), symbols('.'), flag(all_digits_or_dots), flag(has_digit), suffix('6'), suffix('.6'), prefix('3'), prefix('3.'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(a, [form(a), word(a), shape(x), class(determiner), class(modifier), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(year, [form(year), word(year), shape(x), suffix(r), suffix(ar), suffix(ear), prefix(y), prefix(ye), prefix(yea), class(plain_unit), class(singular_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase)]).
lexeme(ago, [form(ago), word(ago), shape(x), suffix(o), suffix(go), prefix(a), prefix(ag), class(offset), class(shift), class(time_related), class(time_phrase), class(time_phrase_last)]).
lexeme('Exports', [form('Exports'), word(exports), shape('Xx'), flag(initial_cap), suffix(s), suffix(ts), suffix(rts), suffix(orts), prefix(e), prefix(ex), prefix(exp), prefix(expo)]).
lexeme(make, [form(make), word(make), shape(x), suffix(e), suffix(ke), suffix(ake), prefix(m), prefix(ma), prefix(mak)]).
lexeme(up, [form(up), word(up), shape(x), suffix(p), prefix(u)]).
lexeme((a)/2, [form(a), word(a), shape(x), class(determiner), class(modifier), class(time_related)]).
lexeme((quarter)/2, [form(quarter), word(quarter), shape(x), suffix(r), suffix(er), suffix(ter), suffix(rter), prefix(q), prefix(qu), prefix(qua), prefix(quar), class(ambiguous), class(singular_unit), class(time_related), class(time_unit), class(time_word)]).
lexeme(of, [form(of), word(of), shape(x), suffix(f), prefix(o), class(modifier), class(time_related)]).
lexeme(its, [form(its), word(its), shape(x), suffix(s), suffix(ts), prefix(i), prefix(it)]).
lexeme(sales, [form(sales), word(sales), shape(x), suffix(s), suffix(es), suffix(les), suffix(ales), prefix(s), prefix(sa), prefix(sal), prefix(sale)]).
lexeme(founder, [form(founder), word(founder), shape(x), suffix(r), suffix(er), suffix(der), suffix(nder), prefix(f), prefix(fo), prefix(fou), prefix(foun)]).
lexeme(',', [form(','), word(','), shape(','), letterless(','), symbols(','), flag(punctuation)]).
lexeme('67', [form('67'), word('67'), shape(dd), letterless('67'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('7'), prefix('6'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(step, [form(step), word(step), shape(x), suffix(p), suffix(ep), suffix(tep), prefix(s), prefix(st), prefix(ste)]).
lexeme(down, [form(down), word(down), shape(x), suffix(n), suffix(wn), suffix(own), prefix(d), prefix(do), prefix(dow)]).
lexeme('March', [form('March'), word(march), shape('Xx'), flag(initial_cap), suffix(h), suffix(ch), suffix(rch), suffix(arch), prefix(m), prefix(ma), prefix(mar), prefix(marc), class(ambiguous), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme('He', [form('He'), word(he), shape('Xx'), flag(initial_cap), suffix(e), prefix(h)]).
lexeme(run, [form(run), word(run), shape(x), suffix(n), suffix(un), prefix(r), prefix(ru)]).
lexeme(firm, [form(firm), word(firm), shape(x), suffix(m), suffix(rm), suffix(irm), prefix(f), prefix(fi), prefix(fir)]).
lexeme(for, [form(for), word(for), shape(x), suffix(r), suffix(or), prefix(f), prefix(fo), class(preposition)]).
lexeme('31', [form('31'), word('31'), shape(dd), letterless('31'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('1'), prefix('3'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(years, [form(years), word(years), shape(x), suffix(s), suffix(rs), suffix(ars), suffix(ears), prefix(y), prefix(ye), prefix(yea), prefix(year), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Its', [form('Its'), word(its), shape('Xx'), flag(initial_cap), suffix(s), suffix(ts), prefix(i), prefix(it)]).
lexeme(shares, [form(shares), word(shares), shape(x), suffix(s), suffix(es), suffix(res), suffix(ares), prefix(s), prefix(sh), prefix(sha), prefix(shar)]).
lexeme(rose, [form(rose), word(rose), shape(x), suffix(e), suffix(se), suffix(ose), prefix(r), prefix(ro), prefix(ros)]).
lexeme('2.5', [form('2.5'), word('2.5'), shape('d.d'), letterless('2.5'), symbols('.'), flag(all_digits_or_dots), flag(has_digit), suffix('5'), suffix('.5'), prefix('2'), prefix('2.'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme('%', [form('%'), word('%'), shape('%'), letterless('%'), symbols('%'), flag(punctuation), class(currency)]).
lexeme('Thursday', [form('Thursday'), word(thursday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(sday), prefix(t), prefix(th), prefix(thu), prefix(thur), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(new, [form(new), word(new), shape(x), suffix(w), suffix(ew), prefix(n), prefix(ne)]).
lexeme(cannery, [form(cannery), word(cannery), shape(x), suffix(y), suffix(ry), suffix(ery), suffix(nery), prefix(c), prefix(ca), prefix(can), prefix(cann)]).
lexeme(open, [form(open), word(open), shape(x), suffix(n), suffix(en), suffix(pen), prefix(o), prefix(op), prefix(ope)]).
lexeme((year)/2, [form(year), word(year), shape(x), suffix(r), suffix(ar), suffix(ear), prefix(y), prefix(ye), prefix(yea), class(plain_unit), class(singular_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Barley', [form('Barley'), word(barley), shape('Xx'), flag(initial_cap), suffix(y), suffix(ey), suffix(ley), suffix(rley), prefix(b), prefix(ba), prefix(bar), prefix(barl)]).
lexeme(prices, [form(prices), word(prices), shape(x), suffix(s), suffix(es), suffix(ces), suffix(ices), prefix(p), prefix(pr), prefix(pri), prefix(pric)]).
lexeme(fall, [form(fall), word(fall), shape(x), suffix(l), suffix(ll), suffix(all), prefix(f), prefix(fa), prefix(fal), class(ambiguous), class(season), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(company, [form(company), word(company), shape(x), suffix(y), suffix(ny), suffix(any), suffix(pany), prefix(c), prefix(co), prefix(com), prefix(comp)]).
lexeme(was, [form(was), word(was), shape(x), suffix(s), suffix(as), prefix(w), prefix(wa)]).
lexeme(listed, [form(listed), word(listed), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(sted), prefix(l), prefix(li), prefix(lis), prefix(list)]).
lexeme('May', [form('May'), word(may), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), prefix(m), prefix(ma), class(ambiguous), class(day_name), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme('1999', [form('1999'), word('1999'), shape(dddd), letterless('1999'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('9'), suffix('99'), suffix('999'), prefix('1'), prefix('19'), prefix('199'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_last)]).
lexeme(employs, [form(employs), word(employs), shape(x), suffix(s), suffix(ys), suffix(oys), suffix(loys), prefix(e), prefix(em), prefix(emp), prefix(empl)]).
lexeme('2005', [form('2005'), word('2005'), shape(dddd), letterless('2005'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('5'), suffix('05'), suffix('005'), prefix('2'), prefix('20'), prefix('200'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(people, [form(people), word(people), shape(x), suffix(e), suffix(le), suffix(ple), suffix(ople), prefix(p), prefix(pe), prefix(peo), prefix(peop)]).
lexeme(bridge, [form(bridge), word(bridge), shape(x), suffix(e), suffix(ge), suffix(dge), suffix(idge), prefix(b), prefix(br), prefix(bri), prefix(brid)]).
lexeme(closed, [form(closed), word(closed), shape(x), suffix(d), suffix(ed), suffix(sed), suffix(osed), prefix(c), prefix(cl), prefix(clo), prefix(clos)]).
lexeme('Monday', [form('Monday'), word(monday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(nday), prefix(m), prefix(mo), prefix(mon), prefix(mond), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(after, [form(after), word(after), shape(x), suffix(r), suffix(er), suffix(ter), suffix(fter), prefix(a), prefix(af), prefix(aft), prefix(afte), class(offset), class(preposition), class(time_related)]).
lexeme(inspectors, [form(inspectors), word(inspectors), shape(x), suffix(s), suffix(rs), suffix(ors), suffix(tors), prefix(i), prefix(in), prefix(ins), prefix(insp)]).
lexeme(found, [form(found), word(found), shape(x), suffix(d), suffix(nd), suffix(und), suffix(ound), prefix(f), prefix(fo), prefix(fou), prefix(foun)]).
lexeme(cracks, [form(cracks), word(cracks), shape(x), suffix(s), suffix(ks), suffix(cks), suffix(acks), prefix(c), prefix(cr), prefix(cra), prefix(crac)]).
lexeme(opened, [form(opened), word(opened), shape(x), suffix(d), suffix(ed), suffix(ned), suffix(ened), prefix(o), prefix(op), prefix(ope), prefix(open)]).
lexeme('1962', [form('1962'), word('1962'), shape(dddd), letterless('1962'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('2'), suffix('62'), suffix('962'), prefix('1'), prefix('19'), prefix('196'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(and, [form(and), word(and), shape(x), suffix(d), suffix(nd), prefix(a), prefix(an)]).
lexeme(carries, [form(carries), word(carries), shape(x), suffix(s), suffix(es), suffix(ies), suffix(ries), prefix(c), prefix(ca), prefix(car), prefix(carr)]).
lexeme('19,000', [form('19,000'), word('19,000'), shape('dd,ddd'), letterless('19,000'), symbols(','), flag(has_digit), suffix('0'), suffix('00'), suffix('000'), suffix(',000'), prefix('1'), prefix('19'), prefix('19,'), prefix('19,0'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(cars, [form(cars), word(cars), shape(x), suffix(s), suffix(rs), suffix(ars), prefix(c), prefix(ca), prefix(car)]).
lexeme('Repairs', [form('Repairs'), word(repairs), shape('Xx'), flag(initial_cap), suffix(s), suffix(rs), suffix(irs), suffix(airs), prefix(r), prefix(re), prefix(rep), prefix(repa)]).
lexeme(take, [form(take), word(take), shape(x), suffix(e), suffix(ke), suffix(ake), prefix(t), prefix(ta), prefix(tak)]).
lexeme((at)/2, [form(at), word(at), shape(x), suffix(t), prefix(a), class(preposition), class(time_phrase), class(time_phrase_first)]).
lexeme(least, [form(least), word(least), shape(x), suffix(t), suffix(st), suffix(ast), suffix(east), prefix(l), prefix(le), prefix(lea), prefix(leas), class(approximator), class(modifier), class(time_related), class(time_phrase)]).
lexeme(three, [form(three), word(three), shape(x), suffix(e), suffix(ee), suffix(ree), suffix(hree), prefix(t), prefix(th), prefix(thr), prefix(thre), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase)]).
lexeme(months, [form(months), word(months), shape(x), suffix(s), suffix(hs), suffix(ths), suffix(nths), prefix(m), prefix(mo), prefix(mon), prefix(mont), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Drivers', [form('Drivers'), word(drivers), shape('Xx'), flag(initial_cap), suffix(s), suffix(rs), suffix(ers), suffix(vers), prefix(d), prefix(dr), prefix(dri), prefix(driv)]).
lexeme(use, [form(use), word(use), shape(x), suffix(e), suffix(se), prefix(u), prefix(us)]).
lexeme(crossing, [form(crossing), word(crossing), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(sing), prefix(c), prefix(cr), prefix(cro), prefix(cros)]).
lexeme(upstream, [form(upstream), word(upstream), shape(x), suffix(m), suffix(am), suffix(eam), suffix(ream), prefix(u), prefix(up), prefix(ups), prefix(upst)]).
lexeme(shuttle, [form(shuttle), word(shuttle), shape(x), suffix(e), suffix(le), suffix(tle), suffix(ttle), prefix(s), prefix(sh), prefix(shu), prefix(shut)]).
lexeme(leaves, [form(leaves), word(leaves), shape(x), suffix(s), suffix(es), suffix(ves), suffix(aves), prefix(l), prefix(le), prefix(lea), prefix(leav)]).
lexeme(every, [form(every), word(every), shape(x), suffix(y), suffix(ry), suffix(ery), suffix(very), prefix(e), prefix(ev), prefix(eve), prefix(ever), class(each), class(modifier), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('20', [form('20'), word('20'), shape(dd), letterless('20'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), prefix('2'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase)]).
lexeme(minutes, [form(minutes), word(minutes), shape(x), suffix(s), suffix(es), suffix(tes), suffix(utes), prefix(m), prefix(mi), prefix(min), prefix(minu), class(plural_unit), class(short_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme((last)/2, [form(last), word(last), shape(x), suffix(t), suffix(st), suffix(ast), prefix(l), prefix(la), prefix(las), class(modifier), class(relative), class(time_related)]).
lexeme(survey, [form(survey), word(survey), shape(x), suffix(y), suffix(ey), suffix(vey), suffix(rvey), prefix(s), prefix(su), prefix(sur), prefix(surv)]).
lexeme(made, [form(made), word(made), shape(x), suffix(e), suffix(de), suffix(ade), prefix(m), prefix(ma), prefix(mad)]).
lexeme(six, [form(six), word(six), shape(x), suffix(x), suffix(ix), prefix(s), prefix(si), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme((years)/2, [form(years), word(years), shape(x), suffix(s), suffix(rs), suffix(ars), suffix(ears), prefix(y), prefix(ye), prefix(yea), prefix(year), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase)]).
lexeme(deck, [form(deck), word(deck), shape(x), suffix(k), suffix(ck), suffix(eck), prefix(d), prefix(de), prefix(dec)]).
lexeme('1975', [form('1975'), word('1975'), shape(dddd), letterless('1975'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('5'), suffix('75'), suffix('975'), prefix('1'), prefix('19'), prefix('197'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(feet, [form(feet), word(feet), shape(x), suffix(t), suffix(et), suffix(eet), prefix(f), prefix(fe), prefix(fee)]).
lexeme(long, [form(long), word(long), shape(x), suffix(g), suffix(ng), suffix(ong), prefix(l), prefix(lo), prefix(lon), class(amount_rest)]).
lexeme('Engineers', [form('Engineers'), word(engineers), shape('Xx'), flag(initial_cap), suffix(s), suffix(rs), suffix(ers), suffix(eers), prefix(e), prefix(en), prefix(eng), prefix(engi)]).
lexeme(report, [form(report), word(report), shape(x), suffix(t), suffix(rt), suffix(ort), suffix(port), prefix(r), prefix(re), prefix(rep), prefix(repo)]).
lexeme('October', [form('October'), word(october), shape('Xx'), flag(initial_cap), suffix(r), suffix(er), suffix(ber), suffix(ober), prefix(o), prefix(oc), prefix(oct), prefix(octo), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme('8', [form('8'), word('8'), shape(d), letterless('8'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_last)]).
lexeme('Bits', [form('Bits'), word(bits), shape('Xx'), flag(initial_cap), suffix(s), suffix(ts), suffix(its), prefix(b), prefix(bi), prefix(bit)]).
lexeme(concrete, [form(concrete), word(concrete), shape(x), suffix(e), suffix(te), suffix(ete), suffix(rete), prefix(c), prefix(co), prefix(con), prefix(conc)]).
lexeme(had, [form(had), word(had), shape(x), suffix(d), suffix(ad), prefix(h), prefix(ha)]).
lexeme(begun, [form(begun), word(begun), shape(x), suffix(n), suffix(un), suffix(gun), suffix(egun), prefix(b), prefix(be), prefix(beg), prefix(begu)]).
lexeme(into, [form(into), word(into), shape(x), suffix(o), suffix(to), suffix(nto), prefix(i), prefix(in), prefix(int)]).
lexeme(river, [form(river), word(river), shape(x), suffix(r), suffix(er), suffix(ver), suffix(iver), prefix(r), prefix(ri), prefix(riv), prefix(rive)]).
lexeme(mayor, [form(mayor), word(mayor), shape(x), suffix(r), suffix(or), suffix(yor), suffix(ayor), prefix(m), prefix(ma), prefix(may), prefix(mayo)]).
lexeme(visited, [form(visited), word(visited), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(ited), prefix(v), prefix(vi), prefix(vis), prefix(visi)]).
lexeme(site, [form(site), word(site), shape(x), suffix(e), suffix(te), suffix(ite), prefix(s), prefix(si), prefix(sit)]).
lexeme(yesterday, [form(yesterday), word(yesterday), shape(x), suffix(y), suffix(ay), suffix(day), suffix(rday), prefix(y), prefix(ye), prefix(yes), prefix(yest), class(relative_day), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme(evening, [form(evening), word(evening), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(ning), prefix(e), prefix(ev), prefix(eve), prefix(even), class(day_part), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Applications', [form('Applications'), word(applications), shape('Xx'), flag(initial_cap), suffix(s), suffix(ns), suffix(ons), suffix(ions), prefix(a), prefix(ap), prefix(app), prefix(appl)]).
lexeme(close, [form(close), word(close), shape(x), suffix(e), suffix(se), suffix(ose), suffix(lose), prefix(c), prefix(cl), prefix(clo), prefix(clos)]).
lexeme('15', [form('15'), word('15'), shape(dd), letterless('15'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('5'), prefix('1'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('January', [form('January'), word(january), shape('Xx'), flag(initial_cap), suffix(y), suffix(ry), suffix(ary), suffix(uary), prefix(j), prefix(ja), prefix(jan), prefix(janu), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase)]).
lexeme('2026', [form('2026'), word('2026'), shape(dddd), letterless('2026'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('6'), suffix('26'), suffix('026'), prefix('2'), prefix('20'), prefix('202'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_last)]).
lexeme(course, [form(course), word(course), shape(x), suffix(e), suffix(se), suffix(rse), suffix(urse), prefix(c), prefix(co), prefix(cou), prefix(cour)]).
lexeme(takes, [form(takes), word(takes), shape(x), suffix(s), suffix(es), suffix(kes), suffix(akes), prefix(t), prefix(ta), prefix(tak), prefix(take)]).
lexeme((three)/2, [form(three), word(three), shape(x), suffix(e), suffix(ee), suffix(ree), suffix(hree), prefix(t), prefix(th), prefix(thr), prefix(thre), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(costs, [form(costs), word(costs), shape(x), suffix(s), suffix(ts), suffix(sts), suffix(osts), prefix(c), prefix(co), prefix(cos), prefix(cost)]).
lexeme('9,250', [form('9,250'), word('9,250'), shape('d,ddd'), letterless('9,250'), symbols(','), flag(has_digit), suffix('0'), suffix('50'), suffix('250'), suffix(',250'), prefix('9'), prefix('9,'), prefix('9,2'), prefix('9,25'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(pounds, [form(pounds), word(pounds), shape(x), suffix(s), suffix(ds), suffix(nds), suffix(unds), prefix(p), prefix(po), prefix(pou), prefix(poun), class(currency)]).
lexeme('Students', [form('Students'), word(students), shape('Xx'), flag(initial_cap), suffix(s), suffix(ts), suffix(nts), suffix(ents), prefix(s), prefix(st), prefix(stu), prefix(stud)]).
lexeme(must, [form(must), word(must), shape(x), suffix(t), suffix(st), suffix(ust), prefix(m), prefix(mu), prefix(mus)]).
lexeme((least)/2, [form(least), word(least), shape(x), suffix(t), suffix(st), suffix(ast), suffix(east), prefix(l), prefix(le), prefix(lea), prefix(leas), class(approximator), class(modifier), class(time_related)]).
lexeme('18', [form('18'), word('18'), shape(dd), letterless('18'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('8'), prefix('1'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme('Interviews', [form('Interviews'), word(interviews), shape('Xx'), flag(initial_cap), suffix(s), suffix(ws), suffix(ews), suffix(iews), prefix(i), prefix(in), prefix(int), prefix(inte)]).
lexeme(held, [form(held), word(held), shape(x), suffix(d), suffix(ld), suffix(eld), prefix(h), prefix(he), prefix(hel)]).
lexeme(late, [form(late), word(late), shape(x), suffix(e), suffix(te), suffix(ate), prefix(l), prefix(la), prefix(lat), class(modifier), class(part), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(('March')/2, [form('March'), word(march), shape('Xx'), flag(initial_cap), suffix(h), suffix(ch), suffix(rch), suffix(arch), prefix(m), prefix(ma), prefix(mar), prefix(marc), class(ambiguous), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Candidates', [form('Candidates'), word(candidates), shape('Xx'), flag(initial_cap), suffix(s), suffix(es), suffix(tes), suffix(ates), prefix(c), prefix(ca), prefix(can), prefix(cand)]).
lexeme(bring, [form(bring), word(bring), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(ring), prefix(b), prefix(br), prefix(bri), prefix(brin)]).
lexeme(portfolio, [form(portfolio), word(portfolio), shape(x), suffix(o), suffix(io), suffix(lio), suffix(olio), prefix(p), prefix(po), prefix(por), prefix(port)]).
lexeme(college, [form(college), word(college), shape(x), suffix(e), suffix(ge), suffix(ege), suffix(lege), prefix(c), prefix(co), prefix(col), prefix(coll)]).
lexeme(admitted, [form(admitted), word(admitted), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(tted), prefix(a), prefix(ad), prefix(adm), prefix(admi)]).
lexeme('1960', [form('1960'), word('1960'), shape(dddd), letterless('1960'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), suffix('60'), suffix('960'), prefix('1'), prefix('19'), prefix('196'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(students, [form(students), word(students), shape(x), suffix(s), suffix(ts), suffix(nts), suffix(ents), prefix(s), prefix(st), prefix(stu), prefix(stud)]).
lexeme('Lectures', [form('Lectures'), word(lectures), shape('Xx'), flag(initial_cap), suffix(s), suffix(es), suffix(res), suffix(ures), prefix(l), prefix(le), prefix(lec), prefix(lect)]).
lexeme(begin, [form(begin), word(begin), shape(x), suffix(n), suffix(in), suffix(gin), suffix(egin), prefix(b), prefix(be), prefix(beg), prefix(begi)]).
lexeme('9:15', [form('9:15'), word('9:15'), shape('d:dd'), letterless('9:15'), symbols(':'), flag(has_digit), suffix('5'), suffix('15'), suffix(':15'), prefix('9'), prefix('9:'), prefix('9:1'), class(clock), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(dean, [form(dean), word(dean), shape(x), suffix(n), suffix(an), suffix(ean), prefix(d), prefix(de), prefix(dea)]).
lexeme(appointed, [form(appointed), word(appointed), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(nted), prefix(a), prefix(ap), prefix(app), prefix(appo)]).
lexeme(weeks, [form(weeks), word(weeks), shape(x), suffix(s), suffix(ks), suffix(eks), suffix(eeks), prefix(w), prefix(we), prefix(wee), prefix(week), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase)]).
lexeme('Her', [form('Her'), word(her), shape('Xx'), flag(initial_cap), suffix(r), suffix(er), prefix(h), prefix(he)]).
lexeme(office, [form(office), word(office), shape(x), suffix(e), suffix(ce), suffix(ice), suffix(fice), prefix(o), prefix(of), prefix(off), prefix(offi)]).
lexeme(room, [form(room), word(room), shape(x), suffix(m), suffix(om), suffix(oom), prefix(r), prefix(ro), prefix(roo)]).
lexeme('2001', [form('2001'), word('2001'), shape(dddd), letterless('2001'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('1'), suffix('01'), suffix('001'), prefix('2'), prefix('20'), prefix('200'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme('She', [form('She'), word(she), shape('Xx'), flag(initial_cap), suffix(e), suffix(he), prefix(s), prefix(sh)]).
lexeme(meet, [form(meet), word(meet), shape(x), suffix(t), suffix(et), suffix(eet), prefix(m), prefix(me), prefix(mee)]).
lexeme(staff, [form(staff), word(staff), shape(x), suffix(f), suffix(ff), suffix(aff), suffix(taff), prefix(s), prefix(st), prefix(sta), prefix(staf)]).
lexeme(reservoir, [form(reservoir), word(reservoir), shape(x), suffix(r), suffix(ir), suffix(oir), suffix(voir), prefix(r), prefix(re), prefix(res), prefix(rese)]).
lexeme(lowest, [form(lowest), word(lowest), shape(x), suffix(t), suffix(st), suffix(est), suffix(west), prefix(l), prefix(lo), prefix(low), prefix(lowe)]).
lexeme(level, [form(level), word(level), shape(x), suffix(l), suffix(el), suffix(vel), suffix(evel), prefix(l), prefix(le), prefix(lev), prefix(leve)]).
lexeme('1976', [form('1976'), word('1976'), shape(dddd), letterless('1976'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('6'), suffix('76'), suffix('976'), prefix('1'), prefix('19'), prefix('197'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(lost, [form(lost), word(lost), shape(x), suffix(t), suffix(st), suffix(ost), prefix(l), prefix(lo), prefix(los)]).
lexeme(water, [form(water), word(water), shape(x), suffix(r), suffix(er), suffix(ter), suffix(ater), prefix(w), prefix(wa), prefix(wat), prefix(wate)]).
lexeme(past, [form(past), word(past), shape(x), suffix(t), suffix(st), suffix(ast), prefix(p), prefix(pa), prefix(pas), class(ambiguous), class(modifier), class(relative), class(time_related), class(vague_time), class(time_phrase)]).
lexeme((six)/2, [form(six), word(six), shape(x), suffix(x), suffix(ix), prefix(s), prefix(si), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase)]).
lexeme((weeks)/2, [form(weeks), word(weeks), shape(x), suffix(s), suffix(ks), suffix(eks), suffix(eeks), prefix(w), prefix(we), prefix(wee), prefix(week), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(hosepipe, [form(hosepipe), word(hosepipe), shape(x), suffix(e), suffix(pe), suffix(ipe), suffix(pipe), prefix(h), prefix(ho), prefix(hos), prefix(hose)]).
lexeme(ban, [form(ban), word(ban), shape(x), suffix(n), suffix(an), prefix(b), prefix(ba)]).
lexeme(midnight, [form(midnight), word(midnight), shape(x), suffix(t), suffix(ht), suffix(ght), suffix(ight), prefix(m), prefix(mi), prefix(mid), prefix(midn), class(day_part), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme('Offenders', [form('Offenders'), word(offenders), shape('Xx'), flag(initial_cap), suffix(s), suffix(rs), suffix(ers), suffix(ders), prefix(o), prefix(of), prefix(off), prefix(offe)]).
lexeme(fined, [form(fined), word(fined), shape(x), suffix(d), suffix(ed), suffix(ned), suffix(ined), prefix(f), prefix(fi), prefix(fin), prefix(fine)]).
lexeme('1000', [form('1000'), word('1000'), shape(dddd), letterless('1000'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), suffix('00'), suffix('000'), prefix('1'), prefix('10'), prefix('100'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme('July', [form('July'), word(july), shape('Xx'), flag(initial_cap), suffix(y), suffix(ly), suffix(uly), prefix(j), prefix(ju), prefix(jul), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(unusually, [form(unusually), word(unusually), shape(x), suffix(y), suffix(ly), suffix(lly), suffix(ally), prefix(u), prefix(un), prefix(unu), prefix(unus)]).
lexeme(hot, [form(hot), word(hot), shape(x), suffix(t), suffix(ot), prefix(h), prefix(ho)]).
lexeme('Officials', [form('Officials'), word(officials), shape('Xx'), flag(initial_cap), suffix(s), suffix(ls), suffix(als), suffix(ials), prefix(o), prefix(of), prefix(off), prefix(offi)]).
lexeme(met, [form(met), word(met), shape(x), suffix(t), suffix(et), prefix(m), prefix(me)]).
lexeme('Tuesday', [form('Tuesday'), word(tuesday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(sday), prefix(t), prefix(tu), prefix(tue), prefix(tues), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first)]).
lexeme(discuss, [form(discuss), word(discuss), shape(x), suffix(s), suffix(ss), suffix(uss), suffix(cuss), prefix(d), prefix(di), prefix(dis), prefix(disc)]).
lexeme(rationing, [form(rationing), word(rationing), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(ning), prefix(r), prefix(ra), prefix(rat), prefix(rati)]).
lexeme('Little', [form('Little'), word(little), shape('Xx'), flag(initial_cap), suffix(e), suffix(le), suffix(tle), suffix(ttle), prefix(l), prefix(li), prefix(lit), prefix(litt)]).
lexeme(rain, [form(rain), word(rain), shape(x), suffix(n), suffix(in), suffix(ain), prefix(r), prefix(ra), prefix(rai)]).
lexeme(likely, [form(likely), word(likely), shape(x), suffix(y), suffix(ly), suffix(ely), suffix(kely), prefix(l), prefix(li), prefix(lik), prefix(like)]).
lexeme(before, [form(before), word(before), shape(x), suffix(e), suffix(re), suffix(ore), suffix(fore), prefix(b), prefix(be), prefix(bef), prefix(befo), class(offset), class(preposition), class(time_related)]).
lexeme(walls, [form(walls), word(walls), shape(x), suffix(s), suffix(ls), suffix(lls), suffix(alls), prefix(w), prefix(wa), prefix(wal), prefix(wall)]).
lexeme(drowned, [form(drowned), word(drowned), shape(x), suffix(d), suffix(ed), suffix(ned), suffix(wned), prefix(d), prefix(dr), prefix(dro), prefix(drow)]).
lexeme(village, [form(village), word(village), shape(x), suffix(e), suffix(ge), suffix(age), suffix(lage), prefix(v), prefix(vi), prefix(vil), prefix(vill)]).
lexeme(appeared, [form(appeared), word(appeared), shape(x), suffix(d), suffix(ed), suffix(red), suffix(ared), prefix(a), prefix(ap), prefix(app), prefix(appe)]).
lexeme(few, [form(few), word(few), shape(x), suffix(w), suffix(ew), prefix(f), prefix(fe), class(amount), class(modifier), class(quantifier), class(time_related), class(time_phrase)]).
lexeme(days, [form(days), word(days), shape(x), suffix(s), suffix(ys), suffix(ays), prefix(d), prefix(da), prefix(day), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase)]).
lexeme('People', [form('People'), word(people), shape('Xx'), flag(initial_cap), suffix(e), suffix(le), suffix(ple), suffix(ople), prefix(p), prefix(pe), prefix(peo), prefix(peop)]).
lexeme(have, [form(have), word(have), shape(x), suffix(e), suffix(ve), suffix(ave), prefix(h), prefix(ha), prefix(hav)]).
lexeme(come, [form(come), word(come), shape(x), suffix(e), suffix(me), suffix(ome), prefix(c), prefix(co), prefix(com)]).
lexeme(from, [form(from), word(from), shape(x), suffix(m), suffix(om), suffix(rom), prefix(f), prefix(fr), prefix(fro), class(preposition)]).
lexeme(all, [form(all), word(all), shape(x), suffix(l), suffix(ll), prefix(a), prefix(al), class(modifier), class(quantifier), class(time_related)]).
lexeme(over, [form(over), word(over), shape(x), suffix(r), suffix(er), suffix(ver), prefix(o), prefix(ov), prefix(ove), class(approximator), class(modifier), class(time_related)]).
lexeme(see, [form(see), word(see), shape(x), suffix(e), suffix(ee), prefix(s), prefix(se)]).
lexeme(them, [form(them), word(them), shape(x), suffix(m), suffix(em), suffix(hem), prefix(t), prefix(th), prefix(the)]).
lexeme(reviewed, [form(reviewed), word(reviewed), shape(x), suffix(d), suffix(ed), suffix(wed), suffix(ewed), prefix(r), prefix(re), prefix(rev), prefix(revi)]).
lexeme('Sept.', [form('Sept.'), word('sept.'), shape('Xx.'), letterless('.'), symbols('.'), flag(initial_cap), suffix('.'), suffix('t.'), suffix('pt.'), suffix('ept.'), prefix(s), prefix(se), prefix(sep), prefix(sept), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme('1', [form('1'), word('1'), shape(d), letterless('1'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_last)]).
lexeme(mine, [form(mine), word(mine), shape(x), suffix(e), suffix(ne), suffix(ine), prefix(m), prefix(mi), prefix(min)]).
lexeme(shut, [form(shut), word(shut), shape(x), suffix(t), suffix(ut), suffix(hut), prefix(s), prefix(sh), prefix(shu)]).
lexeme('December', [form('December'), word(december), shape('Xx'), flag(initial_cap), suffix(r), suffix(er), suffix(ber), suffix(mber), prefix(d), prefix(de), prefix(dec), prefix(dece), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme('1985', [form('1985'), word('1985'), shape(dddd), letterless('1985'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('5'), suffix('85'), suffix('985'), prefix('1'), prefix('19'), prefix('198'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_last)]).
lexeme(ten, [form(ten), word(ten), shape(x), suffix(n), suffix(en), prefix(t), prefix(te), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('-', [form('-'), word('-'), shape('-'), letterless('-'), symbols('-'), flag(punctuation), class(amount_rest), class(modifier), class(time_related), class(time_phrase)]).
lexeme(month, [form(month), word(month), shape(x), suffix(h), suffix(th), suffix(nth), suffix(onth), prefix(m), prefix(mo), prefix(mon), prefix(mont), class(plain_unit), class(singular_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(strike, [form(strike), word(strike), shape(x), suffix(e), suffix(ke), suffix(ike), suffix(rike), prefix(s), prefix(st), prefix(str), prefix(stri)]).
lexeme(main, [form(main), word(main), shape(x), suffix(n), suffix(in), suffix(ain), prefix(m), prefix(ma), prefix(mai)]).
lexeme(shaft, [form(shaft), word(shaft), shape(x), suffix(t), suffix(ft), suffix(aft), suffix(haft), prefix(s), prefix(sh), prefix(sha), prefix(shaf)]).
lexeme('1640', [form('1640'), word('1640'), shape(dddd), letterless('1640'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), suffix('40'), suffix('640'), prefix('1'), prefix('16'), prefix('164'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(deep, [form(deep), word(deep), shape(x), suffix(p), suffix(ep), suffix(eep), prefix(d), prefix(de), prefix(dee)]).
lexeme('Men', [form('Men'), word(men), shape('Xx'), flag(initial_cap), suffix(n), suffix(en), prefix(m), prefix(me)]).
lexeme(once, [form(once), word(once), shape(x), suffix(e), suffix(ce), suffix(nce), prefix(o), prefix(on), prefix(onc)]).
lexeme(march, [form(march), word(march), shape(x), suffix(h), suffix(ch), suffix(rch), suffix(arch), prefix(m), prefix(ma), prefix(mar), prefix(marc), class(ambiguous), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(mile, [form(mile), word(mile), shape(x), suffix(e), suffix(le), suffix(ile), prefix(m), prefix(mi), prefix(mil)]).
lexeme(underground, [form(underground), word(underground), shape(x), suffix(d), suffix(nd), suffix(und), suffix(ound), prefix(u), prefix(un), prefix(und), prefix(unde)]).
lexeme(reach, [form(reach), word(reach), shape(x), suffix(h), suffix(ch), suffix(ach), suffix(each), prefix(r), prefix(re), prefix(rea), prefix(reac)]).
lexeme(coal, [form(coal), word(coal), shape(x), suffix(l), suffix(al), suffix(oal), prefix(c), prefix(co), prefix(coa)]).
lexeme(town, [form(town), word(town), shape(x), suffix(n), suffix(wn), suffix(own), prefix(t), prefix(to), prefix(tow)]).
lexeme(shrank, [form(shrank), word(shrank), shape(x), suffix(k), suffix(nk), suffix(ank), suffix(rank), prefix(s), prefix(sh), prefix(shr), prefix(shra)]).
lexeme(decades, [form(decades), word(decades), shape(x), suffix(s), suffix(es), suffix(des), suffix(ades), prefix(d), prefix(de), prefix(dec), prefix(deca), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(museum, [form(museum), word(museum), shape(x), suffix(m), suffix(um), suffix(eum), suffix(seum), prefix(m), prefix(mu), prefix(mus), prefix(muse)]).
lexeme(autumn, [form(autumn), word(autumn), shape(x), suffix(n), suffix(mn), suffix(umn), suffix(tumn), prefix(a), prefix(au), prefix(aut), prefix(autu), class(season), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Tours', [form('Tours'), word(tours), shape('Xx'), flag(initial_cap), suffix(s), suffix(rs), suffix(urs), suffix(ours), prefix(t), prefix(to), prefix(tou), prefix(tour)]).
lexeme(leave, [form(leave), word(leave), shape(x), suffix(e), suffix(ve), suffix(ave), suffix(eave), prefix(l), prefix(le), prefix(lea), prefix(leav)]).
lexeme(daily, [form(daily), word(daily), shape(x), suffix(y), suffix(ly), suffix(ily), suffix(aily), prefix(d), prefix(da), prefix(dai), prefix(dail), class(frequency), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme('9', [form('9'), word('9'), shape(d), letterless('9'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('a.m.', [form('a.m.'), word('a.m.'), shape('x.x.'), letterless('..'), symbols('..'), suffix('.'), suffix('m.'), suffix('.m.'), prefix(a), prefix('a.'), prefix('a.m'), class(meridiem), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Helmets', [form('Helmets'), word(helmets), shape('Xx'), flag(initial_cap), suffix(s), suffix(ts), suffix(ets), suffix(mets), prefix(h), prefix(he), prefix(hel), prefix(helm)]).
lexeme(provided, [form(provided), word(provided), shape(x), suffix(d), suffix(ed), suffix(ded), suffix(ided), prefix(p), prefix(pr), prefix(pro), prefix(prov)]).
lexeme(gallery, [form(gallery), word(gallery), shape(x), suffix(y), suffix(ry), suffix(ery), suffix(lery), prefix(g), prefix(ga), prefix(gal), prefix(gall)]).
lexeme(planned, [form(planned), word(planned), shape(x), suffix(d), suffix(ed), suffix(ned), suffix(nned), prefix(p), prefix(pl), prefix(pla), prefix(plan)]).
lexeme('2029', [form('2029'), word('2029'), shape(dddd), letterless('2029'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('9'), suffix('29'), suffix('029'), prefix('2'), prefix('20'), prefix('202'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(guide, [form(guide), word(guide), shape(x), suffix(e), suffix(de), suffix(ide), suffix(uide), prefix(g), prefix(gu), prefix(gui), prefix(guid)]).
lexeme(started, [form(started), word(started), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(rted), prefix(s), prefix(st), prefix(sta), prefix(star)]).
lexeme(work, [form(work), word(work), shape(x), suffix(k), suffix(rk), suffix(ork), prefix(w), prefix(wo), prefix(wor)]).
lexeme(there, [form(there), word(there), shape(x), suffix(e), suffix(re), suffix(ere), suffix(here), prefix(t), prefix(th), prefix(the), prefix(ther)]).
lexeme('16', [form('16'), word('16'), shape(dd), letterless('16'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('6'), prefix('1'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme(retires, [form(retires), word(retires), shape(x), suffix(s), suffix(es), suffix(res), suffix(ires), prefix(r), prefix(re), prefix(ret), prefix(reti)]).
lexeme(end, [form(end), word(end), shape(x), suffix(d), suffix(nd), prefix(e), prefix(en), class(modifier), class(part), class(time_related), class(time_phrase)]).
lexeme((of)/2, [form(of), word(of), shape(x), suffix(f), prefix(o), class(modifier), class(time_related), class(time_phrase)]).
lexeme((this)/2, [form(this), word(this), shape(x), suffix(s), suffix(is), suffix(his), prefix(t), prefix(th), prefix(thi), class(determiner), class(modifier), class(relative), class(time_related), class(time_phrase)]).
lexeme(veterans, [form(veterans), word(veterans), shape(x), suffix(s), suffix(ns), suffix(ans), suffix(rans), prefix(v), prefix(ve), prefix(vet), prefix(vete), class(day_name)]).
lexeme('Sunday', [form('Sunday'), word(sunday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(nday), prefix(s), prefix(su), prefix(sun), prefix(sund), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(as, [form(as), word(as), shape(x), suffix(s), prefix(a)]).
lexeme(they, [form(they), word(they), shape(x), suffix(y), suffix(ey), suffix(hey), prefix(t), prefix(th), prefix(the)]).
lexeme(do, [form(do), word(do), shape(x), suffix(o), prefix(d)]).
lexeme(parade, [form(parade), word(parade), shape(x), suffix(e), suffix(de), suffix(ade), suffix(rade), prefix(p), prefix(pa), prefix(par), prefix(para)]).
lexeme('10:45', [form('10:45'), word('10:45'), shape('dd:dd'), letterless('10:45'), symbols(':'), flag(has_digit), suffix('5'), suffix('45'), suffix(':45'), suffix('0:45'), prefix('1'), prefix('10'), prefix('10:'), prefix('10:4'), class(clock), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme(outside, [form(outside), word(outside), shape(x), suffix(e), suffix(de), suffix(ide), suffix(side), prefix(o), prefix(ou), prefix(out), prefix(outs)]).
lexeme(hall, [form(hall), word(hall), shape(x), suffix(l), suffix(ll), suffix(all), prefix(h), prefix(ha), prefix(hal)]).
lexeme(oldest, [form(oldest), word(oldest), shape(x), suffix(t), suffix(st), suffix(est), suffix(dest), prefix(o), prefix(ol), prefix(old), prefix(olde)]).
lexeme(marcher, [form(marcher), word(marcher), shape(x), suffix(r), suffix(er), suffix(her), suffix(cher), prefix(m), prefix(ma), prefix(mar), prefix(marc)]).
lexeme('98', [form('98'), word('98'), shape(dd), letterless('98'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('8'), prefix('9'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme((years)/3, [form(years), word(years), shape(x), suffix(s), suffix(rs), suffix(ars), suffix(ears), prefix(y), prefix(ye), prefix(yea), prefix(year), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(measure), class(time_phrase), class(time_phrase_last)]).
lexeme(old, [form(old), word(old), shape(x), suffix(d), suffix(ld), prefix(o), prefix(ol), class(measure)]).
lexeme('Last', [form('Last'), word(last), shape('Xx'), flag(initial_cap), suffix(t), suffix(st), suffix(ast), prefix(l), prefix(la), prefix(las), class(modifier), class(relative), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(he, [form(he), word(he), shape(x), suffix(e), prefix(h)]).
lexeme(sat, [form(sat), word(sat), shape(x), suffix(t), suffix(at), prefix(s), prefix(sa), class(ambiguous), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(an, [form(an), word(an), shape(x), suffix(n), prefix(a), class(determiner), class(modifier), class(time_related)]).
lexeme(car, [form(car), word(car), shape(x), suffix(r), suffix(ar), prefix(c), prefix(ca)]).
lexeme(band, [form(band), word(band), shape(x), suffix(d), suffix(nd), suffix(and), prefix(b), prefix(ba), prefix(ban)]).
lexeme(practised, [form(practised), word(practised), shape(x), suffix(d), suffix(ed), suffix(sed), suffix(ised), prefix(p), prefix(pr), prefix(pra), prefix(prac)]).
lexeme(five, [form(five), word(five), shape(x), suffix(e), suffix(ve), suffix(ive), prefix(f), prefix(fi), prefix(fiv), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('Roads', [form('Roads'), word(roads), shape('Xx'), flag(initial_cap), suffix(s), suffix(ds), suffix(ads), suffix(oads), prefix(r), prefix(ro), prefix(roa), prefix(road)]).
lexeme(stay, [form(stay), word(stay), shape(x), suffix(y), suffix(ay), suffix(tay), prefix(s), prefix(st), prefix(sta)]).
lexeme(until, [form(until), word(until), shape(x), suffix(l), suffix(il), suffix(til), suffix(ntil), prefix(u), prefix(un), prefix(unt), prefix(unti), class(preposition)]).
lexeme('2', [form('2'), word('2'), shape(d), letterless('2'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('p.m.', [form('p.m.'), word('p.m.'), shape('x.x.'), letterless('..'), symbols('..'), suffix('.'), suffix('m.'), suffix('.m.'), prefix(p), prefix('p.'), prefix('p.m'), class(meridiem), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(memorial, [form(memorial), word(memorial), shape(x), suffix(l), suffix(al), suffix(ial), suffix(rial), prefix(m), prefix(me), prefix(mem), prefix(memo), class(day_name)]).
lexeme(unveiled, [form(unveiled), word(unveiled), shape(x), suffix(d), suffix(ed), suffix(led), suffix(iled), prefix(u), prefix(un), prefix(unv), prefix(unve)]).
lexeme('11', [form('11'), word('11'), shape(dd), letterless('11'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('1'), prefix('1'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('November', [form('November'), word(november), shape('Xx'), flag(initial_cap), suffix(r), suffix(er), suffix(ber), suffix(mber), prefix(n), prefix(no), prefix(nov), prefix(nove), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase)]).
lexeme('1922', [form('1922'), word('1922'), shape(dddd), letterless('1922'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('2'), suffix('22'), suffix('922'), prefix('1'), prefix('19'), prefix('192'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_last)]).
lexeme(bears, [form(bears), word(bears), shape(x), suffix(s), suffix(rs), suffix(ars), suffix(ears), prefix(b), prefix(be), prefix(bea), prefix(bear)]).
lexeme('214', [form('214'), word('214'), shape(ddd), letterless('214'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('4'), suffix('14'), prefix('2'), prefix('21'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(names, [form(names), word(names), shape(x), suffix(s), suffix(es), suffix(mes), suffix(ames), prefix(n), prefix(na), prefix(nam), prefix(name)]).
lexeme('Spectators', [form('Spectators'), word(spectators), shape('Xx'), flag(initial_cap), suffix(s), suffix(rs), suffix(ors), suffix(tors), prefix(s), prefix(sp), prefix(spe), prefix(spec)]).
lexeme(should, [form(should), word(should), shape(x), suffix(d), suffix(ld), suffix(uld), suffix(ould), prefix(s), prefix(sh), prefix(sho), prefix(shou)]).
lexeme(sun, [form(sun), word(sun), shape(x), suffix(n), suffix(un), prefix(s), prefix(su), class(ambiguous), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(cream, [form(cream), word(cream), shape(x), suffix(m), suffix(am), suffix(eam), suffix(ream), prefix(c), prefix(cr), prefix(cre), prefix(crea)]).
lexeme('Rain', [form('Rain'), word(rain), shape('Xx'), flag(initial_cap), suffix(n), suffix(in), suffix(ain), prefix(r), prefix(ra), prefix(rai)]).
lexeme(not, [form(not), word(not), shape(x), suffix(t), suffix(ot), prefix(n), prefix(no)]).
lexeme(expected, [form(expected), word(expected), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(cted), prefix(e), prefix(ex), prefix(exp), prefix(expe)]).
lexeme(('Tuesday')/2, [form('Tuesday'), word(tuesday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(sday), prefix(t), prefix(tu), prefix(tue), prefix(tues), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(champion, [form(champion), word(champion), shape(x), suffix(n), suffix(on), suffix(ion), suffix(pion), prefix(c), prefix(ch), prefix(cha), prefix(cham)]).
lexeme('6', [form('6'), word('6'), shape(d), letterless('6'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme(('-')/2, [form('-'), word('-'), shape('-'), letterless('-'), symbols('-'), flag(punctuation), class(amount_rest), class(modifier), class(time_related)]).
lexeme('4', [form('4'), word('4'), shape(d), letterless('4'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme('7', [form('7'), word('7'), shape(d), letterless('7'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme('5', [form('5'), word('5'), shape(d), letterless('5'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme('Saturday', [form('Saturday'), word(saturday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(rday), prefix(s), prefix(sa), prefix(sat), prefix(satu), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first)]).
lexeme(afternoon, [form(afternoon), word(afternoon), shape(x), suffix(n), suffix(on), suffix(oon), suffix(noon), prefix(a), prefix(af), prefix(aft), prefix(afte), class(day_part), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(match, [form(match), word(match), shape(x), suffix(h), suffix(ch), suffix(tch), suffix(atch), prefix(m), prefix(ma), prefix(mat), prefix(matc)]).
lexeme(lasted, [form(lasted), word(lasted), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(sted), prefix(l), prefix(la), prefix(las), prefix(last)]).
lexeme(nearly, [form(nearly), word(nearly), shape(x), suffix(y), suffix(ly), suffix(rly), suffix(arly), prefix(n), prefix(ne), prefix(nea), prefix(near), class(approximator), class(hedge), class(modifier), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme((two)/2, [form(two), word(two), shape(x), suffix(o), suffix(wo), prefix(t), prefix(tw), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase)]).
lexeme(hours, [form(hours), word(hours), shape(x), suffix(s), suffix(rs), suffix(urs), suffix(ours), prefix(h), prefix(ho), prefix(hou), prefix(hour), class(plural_unit), class(short_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(serve, [form(serve), word(serve), shape(x), suffix(e), suffix(ve), suffix(rve), suffix(erve), prefix(s), prefix(se), prefix(ser), prefix(serv)]).
lexeme(let, [form(let), word(let), shape(x), suffix(t), suffix(et), prefix(l), prefix(le)]).
lexeme(her, [form(her), word(her), shape(x), suffix(r), suffix(er), prefix(h), prefix(he)]).
lexeme(been, [form(been), word(been), shape(x), suffix(n), suffix(en), suffix(een), prefix(b), prefix(be), prefix(bee)]).
lexeme(unbeaten, [form(unbeaten), word(unbeaten), shape(x), suffix(n), suffix(en), suffix(ten), suffix(aten), prefix(u), prefix(un), prefix(unb), prefix(unbe)]).
lexeme('August', [form('August'), word(august), shape('Xx'), flag(initial_cap), suffix(t), suffix(st), suffix(ust), suffix(gust), prefix(a), prefix(au), prefix(aug), prefix(augu), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(opponent, [form(opponent), word(opponent), shape(x), suffix(t), suffix(nt), suffix(ent), suffix(nent), prefix(o), prefix(op), prefix(opp), prefix(oppo)]).
lexeme('17', [form('17'), word('17'), shape(dd), letterless('17'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('7'), prefix('1'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme((year)/3, [form(year), word(year), shape(x), suffix(r), suffix(ar), suffix(ear), prefix(y), prefix(ye), prefix(yea), class(plain_unit), class(singular_unit), class(time_related), class(time_unit), class(time_word), class(measure), class(time_phrase), class(time_phrase_last)]).
lexeme(('-')/3, [form('-'), word('-'), shape('-'), letterless('-'), symbols('-'), flag(punctuation), class(amount_rest), class(modifier), class(time_related), class(measure)]).
lexeme(qualifier, [form(qualifier), word(qualifier), shape(x), suffix(r), suffix(er), suffix(ier), suffix(fier), prefix(q), prefix(qu), prefix(qua), prefix(qual)]).
lexeme(ranked, [form(ranked), word(ranked), shape(x), suffix(d), suffix(ed), suffix(ked), suffix(nked), prefix(r), prefix(ra), prefix(ran), prefix(rank)]).
lexeme('203', [form('203'), word('203'), shape(ddd), letterless('203'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('3'), suffix('03'), prefix('2'), prefix('20'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(final, [form(final), word(final), shape(x), suffix(l), suffix(al), suffix(nal), suffix(inal), prefix(f), prefix(fi), prefix(fin), prefix(fina), class(modifier), class(relative), class(time_related)]).
lexeme(tomorrow, [form(tomorrow), word(tomorrow), shape(x), suffix(w), suffix(ow), suffix(row), suffix(rrow), prefix(t), prefix(to), prefix(tom), prefix(tomo), class(relative_day), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme('1:30', [form('1:30'), word('1:30'), shape('d:dd'), letterless('1:30'), symbols(':'), flag(has_digit), suffix('0'), suffix('30'), suffix(':30'), prefix('1'), prefix('1:'), prefix('1:3'), class(clock), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme(loser, [form(loser), word(loser), shape(x), suffix(r), suffix(er), suffix(ser), suffix(oser), prefix(l), prefix(lo), prefix(los), prefix(lose)]).
lexeme(out, [form(out), word(out), shape(x), suffix(t), suffix(ut), prefix(o), prefix(ou)]).
lexeme(top, [form(top), word(top), shape(x), suffix(p), suffix(op), prefix(t), prefix(to)]).
lexeme((ten)/2, [form(ten), word(ten), shape(x), suffix(n), suffix(en), prefix(t), prefix(te), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related)]).
lexeme(wrist, [form(wrist), word(wrist), shape(x), suffix(t), suffix(st), suffix(ist), suffix(rist), prefix(w), prefix(wr), prefix(wri), prefix(wris)]).
lexeme(surgery, [form(surgery), word(surgery), shape(x), suffix(y), suffix(ry), suffix(ery), suffix(gery), prefix(s), prefix(su), prefix(sur), prefix(surg)]).
lexeme(eight, [form(eight), word(eight), shape(x), suffix(t), suffix(ht), suffix(ght), suffix(ight), prefix(e), prefix(ei), prefix(eig), prefix(eigh), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme((months)/2, [form(months), word(months), shape(x), suffix(s), suffix(hs), suffix(ths), suffix(nths), prefix(m), prefix(mo), prefix(mon), prefix(mont), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase)]).
lexeme(plans, [form(plans), word(plans), shape(x), suffix(s), suffix(ns), suffix(ans), suffix(lans), prefix(p), prefix(pl), prefix(pla), prefix(plan)]).
lexeme(rest, [form(rest), word(rest), shape(x), suffix(t), suffix(st), suffix(est), prefix(r), prefix(re), prefix(res), class(modifier), class(part), class(time_related)]).
lexeme(crowd, [form(crowd), word(crowd), shape(x), suffix(d), suffix(wd), suffix(owd), suffix(rowd), prefix(c), prefix(cr), prefix(cro), prefix(crow)]).
lexeme(gave, [form(gave), word(gave), shape(x), suffix(e), suffix(ve), suffix(ave), prefix(g), prefix(ga), prefix(gav)]).
lexeme(both, [form(both), word(both), shape(x), suffix(h), suffix(th), suffix(oth), prefix(b), prefix(bo), prefix(bot)]).
lexeme(players, [form(players), word(players), shape(x), suffix(s), suffix(rs), suffix(ers), suffix(yers), prefix(p), prefix(pl), prefix(pla), prefix(play)]).
lexeme(ovation, [form(ovation), word(ovation), shape(x), suffix(n), suffix(on), suffix(ion), suffix(tion), prefix(o), prefix(ov), prefix(ova), prefix(ovat)]).
lexeme(play, [form(play), word(play), shape(x), suffix(y), suffix(ay), suffix(lay), prefix(p), prefix(pl), prefix(pla)]).
lexeme('Wednesday', [form('Wednesday'), word(wednesday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(sday), prefix(w), prefix(we), prefix(wed), prefix(wedn), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_last)]).
lexeme(mixed, [form(mixed), word(mixed), shape(x), suffix(d), suffix(ed), suffix(xed), suffix(ixed), prefix(m), prefix(mi), prefix(mix), prefix(mixe)]).
lexeme(reviews, [form(reviews), word(reviews), shape(x), suffix(s), suffix(ws), suffix(ews), suffix(iews), prefix(r), prefix(re), prefix(rev), prefix(revi)]).
lexeme(written, [form(written), word(written), shape(x), suffix(n), suffix(en), suffix(ten), suffix(tten), prefix(w), prefix(wr), prefix(wri), prefix(writ)]).
lexeme('1895', [form('1895'), word('1895'), shape(dddd), letterless('1895'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('5'), suffix('95'), suffix('895'), prefix('1'), prefix('18'), prefix('189'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(four, [form(four), word(four), shape(x), suffix(r), suffix(ur), suffix(our), prefix(f), prefix(fo), prefix(fou), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related)]).
lexeme(acts, [form(acts), word(acts), shape(x), suffix(s), suffix(ts), suffix(cts), prefix(a), prefix(ac), prefix(act)]).
lexeme(drags, [form(drags), word(drags), shape(x), suffix(s), suffix(gs), suffix(ags), suffix(rags), prefix(d), prefix(dr), prefix(dra), prefix(drag)]).
lexeme(badly, [form(badly), word(badly), shape(x), suffix(y), suffix(ly), suffix(dly), suffix(adly), prefix(b), prefix(ba), prefix(bad), prefix(badl)]).
lexeme('With', [form('With'), word(with), shape('Xx'), flag(initial_cap), suffix(h), suffix(th), suffix(ith), prefix(w), prefix(wi), prefix(wit)]).
lexeme(interval, [form(interval), word(interval), shape(x), suffix(l), suffix(al), suffix(val), suffix(rval), prefix(i), prefix(in), prefix(int), prefix(inte)]).
lexeme(runs, [form(runs), word(runs), shape(x), suffix(s), suffix(ns), suffix(uns), prefix(r), prefix(ru), prefix(run)]).
lexeme('160', [form('160'), word('160'), shape(ddd), letterless('160'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), suffix('60'), prefix('1'), prefix('16'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('Miss', [form('Miss'), word(miss), shape('Xx'), flag(initial_cap), suffix(s), suffix(ss), suffix(iss), prefix(m), prefix(mi), prefix(mis)]).
lexeme(splendid, [form(splendid), word(splendid), shape(x), suffix(d), suffix(id), suffix(did), suffix(ndid), prefix(s), prefix(sp), prefix(spl), prefix(sple)]).
lexeme(widow, [form(widow), word(widow), shape(x), suffix(w), suffix(ow), suffix(dow), suffix(idow), prefix(w), prefix(wi), prefix(wid), prefix(wido)]).
lexeme('There', [form('There'), word(there), shape('Xx'), flag(initial_cap), suffix(e), suffix(re), suffix(ere), suffix(here), prefix(t), prefix(th), prefix(the), prefix(ther)]).
lexeme(matinee, [form(matinee), word(matinee), shape(x), suffix(e), suffix(ee), suffix(nee), suffix(inee), prefix(m), prefix(ma), prefix(mat), prefix(mati)]).
lexeme(each, [form(each), word(each), shape(x), suffix(h), suffix(ch), suffix(ach), prefix(e), prefix(ea), prefix(eac), class(each), class(modifier), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(('Saturday')/2, [form('Saturday'), word(saturday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(rday), prefix(s), prefix(sa), prefix(sat), prefix(satu), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_last)]).
lexeme('Seats', [form('Seats'), word(seats), shape('Xx'), flag(initial_cap), suffix(s), suffix(ts), suffix(ats), suffix(eats), prefix(s), prefix(se), prefix(sea), prefix(seat)]).
lexeme(cost, [form(cost), word(cost), shape(x), suffix(t), suffix(st), suffix(ost), prefix(c), prefix(co), prefix(cos)]).
lexeme(('20')/2, [form('20'), word('20'), shape(dd), letterless('20'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), prefix('2'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme('75', [form('75'), word('75'), shape(dd), letterless('75'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('5'), prefix('7'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(ends, [form(ends), word(ends), shape(x), suffix(s), suffix(ds), suffix(nds), prefix(e), prefix(en), prefix(end)]).
lexeme(('March')/3, [form('March'), word(march), shape('Xx'), flag(initial_cap), suffix(h), suffix(ch), suffix(rch), suffix(arch), prefix(m), prefix(ma), prefix(mar), prefix(marc), class(ambiguous), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme(('16')/2, [form('16'), word('16'), shape(dd), letterless('16'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('6'), prefix('1'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_last)]).
lexeme('I', [form('I'), word(i), shape('X'), flag(initial_cap), flag(all_caps), flag(all_caps_or_dots)]).
lexeme(behind, [form(behind), word(behind), shape(x), suffix(d), suffix(nd), suffix(ind), suffix(hind), prefix(b), prefix(be), prefix(beh), prefix(behi)]).
lexeme(pillar, [form(pillar), word(pillar), shape(x), suffix(r), suffix(ar), suffix(lar), suffix(llar), prefix(p), prefix(pi), prefix(pil), prefix(pill)]).
lexeme(goes, [form(goes), word(goes), shape(x), suffix(s), suffix(es), suffix(oes), prefix(g), prefix(go), prefix(goe)]).
lexeme('Dublin', [form('Dublin'), word(dublin), shape('Xx'), flag(initial_cap), suffix(n), suffix(in), suffix(lin), suffix(blin), prefix(d), prefix(du), prefix(dub), prefix(dubl)]).
lexeme('Our', [form('Our'), word(our), shape('Xx'), flag(initial_cap), suffix(r), suffix(ur), prefix(o), prefix(ou)]).
lexeme(flight, [form(flight), word(flight), shape(x), suffix(t), suffix(ht), suffix(ght), suffix(ight), prefix(f), prefix(fl), prefix(fli), prefix(flig)]).
lexeme(('Wednesday')/2, [form('Wednesday'), word(wednesday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(sday), prefix(w), prefix(we), prefix(wed), prefix(wedn), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first)]).
lexeme((',')/2, [form(','), word(','), shape(','), letterless(','), symbols(','), flag(punctuation), class(time_phrase)]).
lexeme(('May')/2, [form('May'), word(may), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), prefix(m), prefix(ma), class(ambiguous), class(day_name), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase)]).
lexeme(('6')/2, [form('6'), word('6'), shape(d), letterless('6'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_last)]).
lexeme('2016', [form('2016'), word('2016'), shape(dddd), letterless('2016'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('6'), suffix('16'), suffix('016'), prefix('2'), prefix('20'), prefix('201'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(terminal, [form(terminal), word(terminal), shape(x), suffix(l), suffix(al), suffix(nal), suffix(inal), prefix(t), prefix(te), prefix(ter), prefix(term)]).
lexeme(('2')/2, [form('2'), word('2'), shape(d), letterless('2'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme(land, [form(land), word(land), shape(x), suffix(d), suffix(nd), suffix(and), prefix(l), prefix(la), prefix(lan)]).
lexeme('11:20', [form('11:20'), word('11:20'), shape('dd:dd'), letterless('11:20'), symbols(':'), flag(has_digit), suffix('0'), suffix('20'), suffix(':20'), suffix('1:20'), prefix('1'), prefix('11'), prefix('11:'), prefix('11:2'), class(clock), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme(so, [form(so), word(so), shape(x), suffix(o), prefix(s)]).
lexeme(booked, [form(booked), word(booked), shape(x), suffix(d), suffix(ed), suffix(ked), suffix(oked), prefix(b), prefix(bo), prefix(boo), prefix(book)]).
lexeme(taxi, [form(taxi), word(taxi), shape(x), suffix(i), suffix(xi), suffix(axi), prefix(t), prefix(ta), prefix(tax)]).
lexeme((four)/2, [form(four), word(four), shape(x), suffix(r), suffix(ur), suffix(our), prefix(f), prefix(fo), prefix(fou), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(nights, [form(nights), word(nights), shape(x), suffix(s), suffix(ts), suffix(hts), suffix(ghts), prefix(n), prefix(ni), prefix(nig), prefix(nigh), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('French', [form('French'), word(french), shape('Xx'), flag(initial_cap), suffix(h), suffix(ch), suffix(nch), suffix(ench), prefix(f), prefix(fr), prefix(fre), prefix(fren)]).
lexeme('Quarter', [form('Quarter'), word(quarter), shape('Xx'), flag(initial_cap), suffix(r), suffix(er), suffix(ter), suffix(rter), prefix(q), prefix(qu), prefix(qua), prefix(quar), class(ambiguous), class(singular_unit), class(time_related), class(time_unit), class(time_word)]).
lexeme('June', [form('June'), word(june), shape('Xx'), flag(initial_cap), suffix(e), suffix(ne), suffix(une), prefix(j), prefix(ju), prefix(jun), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(husband, [form(husband), word(husband), shape(x), suffix(d), suffix(nd), suffix(and), suffix(band), prefix(h), prefix(hu), prefix(hus), prefix(husb)]).
lexeme(join, [form(join), word(join), shape(x), suffix(n), suffix(in), suffix(oin), prefix(j), prefix(jo), prefix(joi)]).
lexeme(us, [form(us), word(us), shape(x), suffix(s), prefix(u)]).
lexeme(market, [form(market), word(market), shape(x), suffix(t), suffix(et), suffix(ket), suffix(rket), prefix(m), prefix(ma), prefix(mar), prefix(mark)]).
lexeme(('Sunday')/2, [form('Sunday'), word(sunday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(nday), prefix(s), prefix(su), prefix(sun), prefix(sund), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_last)]).
lexeme(renewed, [form(renewed), word(renewed), shape(x), suffix(d), suffix(ed), suffix(wed), suffix(ewed), prefix(r), prefix(re), prefix(ren), prefix(rene)]).
lexeme(my, [form(my), word(my), shape(x), suffix(y), prefix(m)]).
lexeme(passport, [form(passport), word(passport), shape(x), suffix(t), suffix(rt), suffix(ort), suffix(port), prefix(p), prefix(pa), prefix(pas), prefix(pass)]).
lexeme(hotel, [form(hotel), word(hotel), shape(x), suffix(l), suffix(el), suffix(tel), suffix(otel), prefix(h), prefix(ho), prefix(hot), prefix(hote)]).
lexeme(wants, [form(wants), word(wants), shape(x), suffix(s), suffix(ts), suffix(nts), suffix(ants), prefix(w), prefix(wa), prefix(wan), prefix(want)]).
lexeme(deposit, [form(deposit), word(deposit), shape(x), suffix(t), suffix(it), suffix(sit), suffix(osit), prefix(d), prefix(de), prefix(dep), prefix(depo)]).
lexeme('200', [form('200'), word('200'), shape(ddd), letterless('200'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), suffix('00'), prefix('2'), prefix('20'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme('Call', [form('Call'), word(call), shape('Xx'), flag(initial_cap), suffix(l), suffix(ll), suffix(all), prefix(c), prefix(ca), prefix(cal)]).
lexeme(me, [form(me), word(me), shape(x), suffix(e), prefix(m)]).
lexeme(tonight, [form(tonight), word(tonight), shape(x), suffix(t), suffix(ht), suffix(ght), suffix(ight), prefix(t), prefix(to), prefix(ton), prefix(toni), class(relative_day), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(if, [form(if), word(if), shape(x), suffix(f), prefix(i)]).
lexeme(you, [form(you), word(you), shape(x), suffix(u), suffix(ou), prefix(y), prefix(yo)]).
lexeme(questions, [form(questions), word(questions), shape(x), suffix(s), suffix(ns), suffix(ons), suffix(ions), prefix(q), prefix(qu), prefix(que), prefix(ques)]).
lexeme(looking, [form(looking), word(looking), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(king), prefix(l), prefix(lo), prefix(loo), prefix(look)]).
lexeme(forward, [form(forward), word(forward), shape(x), suffix(d), suffix(rd), suffix(ard), suffix(ward), prefix(f), prefix(fo), prefix(for), prefix(forw)]).
lexeme((this)/3, [form(this), word(this), shape(x), suffix(s), suffix(is), suffix(his), prefix(t), prefix(th), prefix(thi), class(determiner), class(modifier), class(relative), class(time_related)]).
lexeme((years)/4, [form(years), word(years), shape(x), suffix(s), suffix(rs), suffix(ars), suffix(ears), prefix(y), prefix(ye), prefix(yea), prefix(year), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(dog, [form(dog), word(dog), shape(x), suffix(g), suffix(og), prefix(d), prefix(do)]).
lexeme(brought, [form(brought), word(brought), shape(x), suffix(t), suffix(ht), suffix(ght), suffix(ught), prefix(b), prefix(br), prefix(bro), prefix(brou)]).
lexeme(('8')/2, [form('8'), word('8'), shape(d), letterless('8'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme('o\'clock', [form('o\'clock'), word('o\'clock'), shape('x\'x'), letterless('\''), symbols('\''), suffix(k), suffix(ck), suffix(ock), suffix(lock), prefix(o), prefix('o\''), prefix('o\'c'), prefix('o\'cl'), class(meridiem), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(night, [form(night), word(night), shape(x), suffix(t), suffix(ht), suffix(ght), suffix(ight), prefix(n), prefix(ni), prefix(nig), prefix(nigh), class(day_part), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(('9')/2, [form('9'), word('9'), shape(d), letterless('9'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme(weighs, [form(weighs), word(weighs), shape(x), suffix(s), suffix(hs), suffix(ghs), suffix(ighs), prefix(w), prefix(we), prefix(wei), prefix(weig)]).
lexeme(('31')/2, [form('31'), word('31'), shape(dd), letterless('31'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('1'), prefix('3'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme(kilos, [form(kilos), word(kilos), shape(x), suffix(s), suffix(os), suffix(los), suffix(ilos), prefix(k), prefix(ki), prefix(kil), prefix(kilo)]).
lexeme(eaten, [form(eaten), word(eaten), shape(x), suffix(n), suffix(en), suffix(ten), suffix(aten), prefix(e), prefix(ea), prefix(eat), prefix(eate)]).
lexeme((days)/2, [form(days), word(days), shape(x), suffix(s), suffix(ys), suffix(ays), prefix(d), prefix(da), prefix(day), class(plural_unit), class(time_related), class(time_unit), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme('Give', [form('Give'), word(give), shape('Xx'), flag(initial_cap), suffix(e), suffix(ve), suffix(ive), prefix(g), prefix(gi), prefix(giv)]).
lexeme(him, [form(him), word(him), shape(x), suffix(m), suffix(im), prefix(h), prefix(hi)]).
lexeme(one, [form(one), word(one), shape(x), suffix(e), suffix(ne), prefix(o), prefix(on), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related)]).
lexeme(tablet, [form(tablet), word(tablet), shape(x), suffix(t), suffix(et), suffix(let), suffix(blet), prefix(t), prefix(ta), prefix(tab), prefix(tabl)]).
lexeme(sleepy, [form(sleepy), word(sleepy), shape(x), suffix(y), suffix(py), suffix(epy), suffix(eepy), prefix(s), prefix(sl), prefix(sle), prefix(slee)]).
lexeme(first, [form(first), word(first), shape(x), suffix(t), suffix(st), suffix(rst), suffix(irst), prefix(f), prefix(fi), prefix(fir), prefix(firs), class(modifier), class(ordinal), class(time_related)]).
lexeme(stitches, [form(stitches), word(stitches), shape(x), suffix(s), suffix(es), suffix(hes), suffix(ches), prefix(s), prefix(st), prefix(sti), prefix(stit)]).
lexeme(('July')/2, [form('July'), word(july), shape('Xx'), flag(initial_cap), suffix(y), suffix(ly), suffix(uly), prefix(j), prefix(ju), prefix(jul), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme('19', [form('19'), word('19'), shape(dd), letterless('19'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('9'), prefix('1'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related), class(time_phrase), class(time_phrase_last)]).
lexeme(vaccinated, [form(vaccinated), word(vaccinated), shape(x), suffix(d), suffix(ed), suffix(ted), suffix(ated), prefix(v), prefix(va), prefix(vac), prefix(vacc)]).
lexeme('2022', [form('2022'), word('2022'), shape(dddd), letterless('2022'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('2'), suffix('22'), suffix('022'), prefix('2'), prefix('20'), prefix('202'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(quietly, [form(quietly), word(quietly), shape(x), suffix(y), suffix(ly), suffix(tly), suffix(etly), prefix(q), prefix(qu), prefix(qui), prefix(quie)]).
lexeme(while, [form(while), word(while), shape(x), suffix(e), suffix(le), suffix(ile), suffix(hile), prefix(w), prefix(wh), prefix(whi), prefix(whil), class(period), class(time_related)]).
lexeme(we, [form(we), word(we), shape(x), suffix(e), prefix(w)]).
lexeme(took, [form(took), word(took), shape(x), suffix(k), suffix(ok), suffix(ook), prefix(t), prefix(to), prefix(too)]).
lexeme(blood, [form(blood), word(blood), shape(x), suffix(d), suffix(od), suffix(ood), suffix(lood), prefix(b), prefix(bl), prefix(blo), prefix(bloo)]).
lexeme(results, [form(results), word(results), shape(x), suffix(s), suffix(ts), suffix(lts), suffix(ults), prefix(r), prefix(re), prefix(res), prefix(resu)]).
lexeme(back, [form(back), word(back), shape(x), suffix(k), suffix(ck), suffix(ack), prefix(b), prefix(ba), prefix(bac), class(offset), class(time_related)]).
lexeme(by, [form(by), word(by), shape(x), suffix(y), prefix(b), class(preposition)]).
lexeme('Friday', [form('Friday'), word(friday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(iday), prefix(f), prefix(fr), prefix(fri), prefix(frid), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(now, [form(now), word(now), shape(x), suffix(w), suffix(ow), prefix(n), prefix(no), class(time_adverb), class(time_related), class(vague_time), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(drinking, [form(drinking), word(drinking), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(king), prefix(d), prefix(dr), prefix(dri), prefix(drin)]).
lexeme(normally, [form(normally), word(normally), shape(x), suffix(y), suffix(ly), suffix(lly), suffix(ally), prefix(n), prefix(no), prefix(nor), prefix(norm)]).
lexeme(ship, [form(ship), word(ship), shape(x), suffix(p), suffix(ip), suffix(hip), prefix(s), prefix(sh), prefix(shi)]).
lexeme(sailed, [form(sailed), word(sailed), shape(x), suffix(d), suffix(ed), suffix(led), suffix(iled), prefix(s), prefix(sa), prefix(sai), prefix(sail)]).
lexeme('Bristol', [form('Bristol'), word(bristol), shape('Xx'), flag(initial_cap), suffix(l), suffix(ol), suffix(tol), suffix(stol), prefix(b), prefix(br), prefix(bri), prefix(bris)]).
lexeme('April', [form('April'), word(april), shape('Xx'), flag(initial_cap), suffix(l), suffix(il), suffix(ril), suffix(pril), prefix(a), prefix(ap), prefix(apr), prefix(apri), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first)]).
lexeme('1768', [form('1768'), word('1768'), shape(dddd), letterless('1768'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('8'), suffix('68'), suffix('768'), prefix('1'), prefix('17'), prefix('176'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_last)]).
lexeme(carried, [form(carried), word(carried), shape(x), suffix(d), suffix(ed), suffix(ied), suffix(ried), prefix(c), prefix(ca), prefix(car), prefix(carr)]).
lexeme('94', [form('94'), word('94'), shape(dd), letterless('94'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('4'), prefix('9'), class(amount), class(amount_rest), class(modifier), class(numeral), class(time_related)]).
lexeme(men, [form(men), word(men), shape(x), suffix(n), suffix(en), prefix(m), prefix(me)]).
lexeme('12', [form('12'), word('12'), shape(dd), letterless('12'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('2'), prefix('1'), class(amount), class(amount_rest), class(day_number), class(modifier), class(numeral), class(time_related)]).
lexeme(guns, [form(guns), word(guns), shape(x), suffix(s), suffix(ns), suffix(uns), prefix(g), prefix(gu), prefix(gun)]).
lexeme('They', [form('They'), word(they), shape('Xx'), flag(initial_cap), suffix(y), suffix(ey), suffix(hey), prefix(t), prefix(th), prefix(the)]).
lexeme(saw, [form(saw), word(saw), shape(x), suffix(w), suffix(aw), prefix(s), prefix(sa)]).
lexeme(no, [form(no), word(no), shape(x), suffix(o), prefix(n)]).
lexeme(mate, [form(mate), word(mate), shape(x), suffix(e), suffix(te), suffix(ate), prefix(m), prefix(ma), prefix(mat)]).
lexeme(sight, [form(sight), word(sight), shape(x), suffix(t), suffix(ht), suffix(ght), suffix(ight), prefix(s), prefix(si), prefix(sig), prefix(sigh)]).
lexeme(noon, [form(noon), word(noon), shape(x), suffix(n), suffix(on), suffix(oon), prefix(n), prefix(no), prefix(noo), class(day_part), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(sailor, [form(sailor), word(sailor), shape(x), suffix(r), suffix(or), suffix(lor), suffix(ilor), prefix(s), prefix(sa), prefix(sai), prefix(sail)]).
lexeme(died, [form(died), word(died), shape(x), suffix(d), suffix(ed), suffix(ied), prefix(d), prefix(di), prefix(die)]).
lexeme(mast, [form(mast), word(mast), shape(x), suffix(t), suffix(st), suffix(ast), prefix(m), prefix(ma), prefix(mas)]).
lexeme((spring)/2, [form(spring), word(spring), shape(x), suffix(g), suffix(ng), suffix(ing), suffix(ring), prefix(s), prefix(sp), prefix(spr), prefix(spri), class(ambiguous), class(season), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(filled, [form(filled), word(filled), shape(x), suffix(d), suffix(ed), suffix(led), suffix(lled), prefix(f), prefix(fi), prefix(fil), prefix(fill)]).
lexeme(their, [form(their), word(their), shape(x), suffix(r), suffix(ir), suffix(eir), suffix(heir), prefix(t), prefix(th), prefix(the), prefix(thei)]).
lexeme(casks, [form(casks), word(casks), shape(x), suffix(s), suffix(ks), suffix(sks), suffix(asks), prefix(c), prefix(ca), prefix(cas), prefix(cask)]).
lexeme('Two', [form('Two'), word(two), shape('Xx'), flag(initial_cap), suffix(o), suffix(wo), prefix(t), prefix(tw), class(amount), class(amount_rest), class(modifier), class(number_word), class(numeral), class(time_related), class(time_phrase), class(time_phrase_first)]).
lexeme(later, [form(later), word(later), shape(x), suffix(r), suffix(er), suffix(ter), suffix(ater), prefix(l), prefix(la), prefix(lat), prefix(late), class(modifier), class(offset), class(part), class(shift), class(time_related), class(time_phrase), class(time_phrase_last)]).
lexeme(survivors, [form(survivors), word(survivors), shape(x), suffix(s), suffix(rs), suffix(ors), suffix(vors), prefix(s), prefix(su), prefix(sur), prefix(surv)]).
lexeme(came, [form(came), word(came), shape(x), suffix(e), suffix(me), suffix(ame), prefix(c), prefix(ca), prefix(cam)]).
lexeme(home, [form(home), word(home), shape(x), suffix(e), suffix(me), suffix(ome), prefix(h), prefix(ho), prefix(hom)]).
lexeme(log, [form(log), word(log), shape(x), suffix(g), suffix(og), prefix(l), prefix(lo)]).
lexeme('1950s', [form('1950s'), word('1950s'), shape(ddddx), letterless('1950'), flag(has_digit), suffix(s), suffix('0s'), suffix('50s'), suffix('950s'), prefix('1'), prefix('19'), prefix('195'), prefix('1950'), class(decade), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_last)]).
lexeme(sold, [form(sold), word(sold), shape(x), suffix(d), suffix(ld), suffix(old), prefix(s), prefix(so), prefix(sol)]).
lexeme(('Friday')/2, [form('Friday'), word(friday), shape('Xx'), flag(initial_cap), suffix(y), suffix(ay), suffix(day), suffix(iday), prefix(f), prefix(fr), prefix(fri), prefix(frid), class(time_name), class(time_related), class(time_word), class(weekday), class(time_phrase), class(time_phrase_last)]).
lexeme('1900', [form('1900'), word('1900'), shape(dddd), letterless('1900'), flag(all_digits), flag(all_digits_or_dots), flag(has_digit), suffix('0'), suffix('00'), suffix('900'), prefix('1'), prefix('19'), prefix('190'), class(time_name), class(time_related), class(time_word), class(year), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).
lexeme(show, [form(show), word(show), shape(x), suffix(w), suffix(ow), suffix(how), prefix(s), prefix(sh), prefix(sho)]).
lexeme(('January')/2, [form('January'), word(january), shape('Xx'), flag(initial_cap), suffix(y), suffix(ry), suffix(ary), suffix(uary), prefix(j), prefix(ja), prefix(jan), prefix(janu), class(month), class(time_name), class(time_related), class(time_word), class(time_phrase), class(time_phrase_first), class(time_phrase_last)]).

gold(4, outside).
gold(5, outside).
gold(6, outside).
gold(7, outside).
gold(8, begin('TIME')).
gold(9, inside('TIME')).
gold(10, outside).
gold(14, outside).
gold(15, outside).
gold(16, outside).
gold(17, begin('DURATION')).
gold(18, inside('DURATION')).
gold(19, outside).
gold(20, outside).
gold(21, outside).
gold(22, outside).
gold(26, outside).
gold(27, outside).
gold(28, outside).
gold(29, outside).
gold(30, outside).
gold(31, outside).
gold(32, outside).
gold(36, outside).
gold(37, outside).
gold(38, outside).
gold(39, begin('DATE')).
gold(40, outside).
gold(41, outside).
gold(42, outside).
gold(43, outside).
gold(44, begin('DATE')).
gold(45, inside('DATE')).
gold(46, outside).
gold(50, outside).
gold(51, outside).
gold(52, outside).
gold(53, outside).
gold(54, outside).
gold(55, outside).
gold(56, outside).
gold(60, outside).
gold(61, outside).
gold(62, outside).
gold(63, outside).
gold(64, outside).
gold(65, begin('DATE')).
gold(66, inside('DATE')).
gold(67, outside).
gold(71, outside).
gold(72, outside).
gold(73, outside).
gold(74, outside).
gold(75, outside).
gold(76, outside).
gold(77, outside).
gold(78, begin('DATE')).
gold(79, inside('DATE')).
gold(80, outside).
gold(84, outside).
gold(85, outside).
gold(86, outside).
gold(87, outside).
gold(88, begin('SET')).
gold(89, outside).
gold(93, outside).
gold(94, outside).
gold(95, outside).
gold(96, outside).
gold(97, outside).
gold(98, outside).
gold(99, outside).
gold(103, outside).
gold(104, outside).
gold(105, outside).
gold(106, outside).
gold(107, outside).
gold(108, begin('TIME')).
gold(109, begin('DATE')).
gold(110, outside).
gold(114, outside).
gold(115, outside).
gold(116, outside).
gold(117, outside).
gold(118, outside).
gold(119, outside).
gold(120, outside).
gold(121, begin('DATE')).
gold(122, inside('DATE')).
gold(123, inside('DATE')).
gold(124, outside).
gold(128, outside).
gold(129, outside).
gold(130, outside).
gold(131, outside).
gold(132, outside).
gold(133, outside).
gold(134, begin('DATE')).
gold(135, inside('DATE')).
gold(136, inside('DATE')).
gold(137, outside).
gold(141, outside).
gold(142, outside).
gold(143, outside).
gold(144, outside).
gold(145, outside).
gold(146, outside).
gold(147, outside).
gold(148, outside).
gold(149, outside).
gold(153, outside).
gold(154, outside).
gold(155, outside).
gold(156, outside).
gold(157, outside).
gold(158, outside).
gold(159, outside).
gold(160, outside).
gold(161, outside).
gold(162, begin('DATE')).
gold(163, outside).
gold(167, outside).
gold(168, outside).
gold(169, outside).
gold(170, outside).
gold(171, outside).
gold(172, outside).
gold(173, begin('DURATION')).
gold(174, inside('DURATION')).
gold(175, outside).
gold(179, outside).
gold(180, outside).
gold(181, outside).
gold(182, outside).
gold(183, outside).
gold(184, begin('DATE')).
gold(185, outside).
gold(189, outside).
gold(190, outside).
gold(191, outside).
gold(192, outside).
gold(193, outside).
gold(194, begin('DATE')).
gold(195, inside('DATE')).
gold(196, outside).
gold(200, outside).
gold(201, outside).
gold(202, outside).
gold(203, outside).
gold(204, outside).
gold(208, outside).
gold(209, outside).
gold(210, outside).
gold(211, outside).
gold(212, outside).
gold(213, begin('DATE')).
gold(214, inside('DATE')).
gold(215, outside).
gold(219, outside).
gold(220, outside).
gold(221, outside).
gold(222, outside).
gold(223, outside).
gold(227, outside).
gold(228, outside).
gold(229, outside).
gold(230, outside).
gold(231, outside).
gold(232, begin('DATE')).
gold(233, outside).
gold(234, outside).
gold(235, outside).
gold(236, outside).
gold(237, outside).
gold(241, outside).
gold(242, outside).
gold(243, outside).
gold(244, begin('DATE')).
gold(245, outside).
gold(246, outside).
gold(247, outside).
gold(248, outside).
gold(249, outside).
gold(253, outside).
gold(254, outside).
gold(255, outside).
gold(256, begin('DURATION')).
gold(257, inside('DURATION')).
gold(258, inside('DURATION')).
gold(259, inside('DURATION')).
gold(260, outside).
gold(264, outside).
gold(265, outside).
gold(266, outside).
gold(267, outside).
gold(268, outside).
gold(269, outside).
gold(270, outside).
gold(271, outside).
gold(275, outside).
gold(276, outside).
gold(277, outside).
gold(278, begin('SET')).
gold(279, inside('SET')).
gold(280, inside('SET')).
gold(281, outside).
gold(285, outside).
gold(286, outside).
gold(287, outside).
gold(288, outside).
gold(289, outside).
gold(290, begin('DATE')).
gold(291, inside('DATE')).
gold(292, inside('DATE')).
gold(293, outside).
gold(297, outside).
gold(298, outside).
gold(299, outside).
gold(300, outside).
gold(301, outside).
gold(302, outside).
gold(303, outside).
gold(307, outside).
gold(308, outside).
gold(309, outside).
gold(310, outside).
gold(311, begin('DATE')).
gold(312, inside('DATE')).
gold(313, outside).
gold(317, outside).
gold(318, outside).
gold(319, outside).
gold(320, outside).
gold(321, outside).
gold(322, outside).
gold(323, outside).
gold(324, outside).
gold(325, outside).
gold(326, outside).
gold(327, outside).
gold(331, outside).
gold(332, outside).
gold(333, outside).
gold(334, outside).
gold(335, outside).
gold(336, begin('TIME')).
gold(337, inside('TIME')).
gold(338, outside).
gold(342, outside).
gold(343, outside).
gold(344, outside).
gold(345, begin('DATE')).
gold(346, inside('DATE')).
gold(347, inside('DATE')).
gold(348, outside).
gold(352, outside).
gold(353, outside).
gold(354, outside).
gold(355, begin('DURATION')).
gold(356, inside('DURATION')).
gold(357, outside).
gold(358, outside).
gold(359, outside).
gold(360, outside).
gold(361, outside).
gold(365, outside).
gold(366, outside).
gold(367, outside).
gold(368, outside).
gold(369, outside).
gold(370, outside).
gold(371, outside).
gold(375, outside).
gold(376, outside).
gold(377, outside).
gold(378, outside).
gold(379, begin('DATE')).
gold(380, inside('DATE')).
gold(381, outside).
gold(385, outside).
gold(386, outside).
gold(387, outside).
gold(388, outside).
gold(389, outside).
gold(390, outside).
gold(394, outside).
gold(395, outside).
gold(396, outside).
gold(397, outside).
gold(398, outside).
gold(399, begin('DATE')).
gold(400, inside('DATE')).
gold(401, outside).
gold(405, outside).
gold(406, outside).
gold(407, outside).
gold(408, begin('TIME')).
gold(409, outside).
gold(413, outside).
gold(414, outside).
gold(415, outside).
gold(416, outside).
gold(417, begin('DATE')).
gold(418, inside('DATE')).
gold(419, inside('DATE')).
gold(420, outside).
gold(424, outside).
gold(425, outside).
gold(426, outside).
gold(427, outside).
gold(428, outside).
gold(429, outside).
gold(430, outside).
gold(434, outside).
gold(435, outside).
gold(436, outside).
gold(437, outside).
gold(438, outside).
gold(439, outside).
gold(440, begin('DATE')).
gold(441, outside).
gold(445, outside).
gold(446, outside).
gold(447, outside).
gold(448, outside).
gold(449, outside).
gold(450, outside).
gold(451, outside).
gold(452, outside).
gold(453, begin('DATE')).
gold(454, outside).
gold(458, outside).
gold(459, outside).
gold(460, outside).
gold(461, outside).
gold(462, outside).
gold(463, outside).
gold(464, outside).
gold(465, outside).
gold(466, outside).
gold(467, begin('DURATION')).
gold(468, inside('DURATION')).
gold(469, inside('DURATION')).
gold(470, inside('DURATION')).
gold(471, outside).
gold(475, outside).
gold(476, outside).
gold(477, outside).
gold(478, outside).
gold(479, outside).
gold(480, begin('TIME')).
gold(481, outside).
gold(485, outside).
gold(486, outside).
gold(487, outside).
gold(488, outside).
gold(489, outside).
gold(490, outside).
gold(491, outside).
gold(495, begin('DATE')).
gold(496, outside).
gold(497, outside).
gold(498, outside).
gold(499, outside).
gold(503, outside).
gold(504, outside).
gold(505, outside).
gold(506, begin('TIME')).
gold(507, inside('TIME')).
gold(508, outside).
gold(509, outside).
gold(510, outside).
gold(511, outside).
gold(515, outside).
gold(516, outside).
gold(517, outside).
gold(518, outside).
gold(519, outside).
gold(520, begin('DATE')).
gold(521, inside('DATE')).
gold(522, outside).
gold(526, outside).
gold(527, outside).
gold(528, outside).
gold(529, outside).
gold(530, outside).
gold(531, outside).
gold(532, outside).
gold(533, begin('DATE')).
gold(534, inside('DATE')).
gold(535, inside('DATE')).
gold(536, inside('DATE')).
gold(537, outside).
gold(541, outside).
gold(542, outside).
gold(543, outside).
gold(544, outside).
gold(545, outside).
gold(546, outside).
gold(547, outside).
gold(548, outside).
gold(549, outside).
gold(550, outside).
gold(554, outside).
gold(555, outside).
gold(556, outside).
gold(557, outside).
gold(558, outside).
gold(559, outside).
gold(560, begin('DATE')).
gold(561, inside('DATE')).
gold(562, outside).
gold(566, outside).
gold(567, outside).
gold(568, outside).
gold(569, outside).
gold(570, begin('DATE')).
gold(571, inside('DATE')).
gold(572, outside).
gold(573, outside).
gold(574, begin('DURATION')).
gold(575, inside('DURATION')).
gold(576, inside('DURATION')).
gold(577, outside).
gold(578, outside).
gold(582, outside).
gold(583, outside).
gold(584, outside).
gold(585, outside).
gold(586, outside).
gold(587, outside).
gold(588, outside).
gold(589, outside).
gold(593, outside).
gold(594, outside).
gold(595, outside).
gold(596, outside).
gold(597, outside).
gold(598, outside).
gold(599, outside).
gold(600, outside).
gold(601, outside).
gold(602, outside).
gold(603, outside).
gold(604, outside).
gold(605, outside).
gold(609, outside).
gold(610, outside).
gold(611, outside).
gold(612, outside).
gold(613, begin('DURATION')).
gold(614, inside('DURATION')).
gold(615, outside).
gold(619, outside).
gold(620, outside).
gold(621, outside).
gold(622, outside).
gold(623, outside).
gold(624, outside).
gold(625, begin('DATE')).
gold(626, inside('DATE')).
gold(627, outside).
gold(631, outside).
gold(632, outside).
gold(633, begin('SET')).
gold(634, outside).
gold(635, begin('TIME')).
gold(636, inside('TIME')).
gold(640, outside).
gold(641, outside).
gold(642, outside).
gold(643, outside).
gold(647, outside).
gold(648, outside).
gold(649, outside).
gold(650, outside).
gold(651, outside).
gold(652, outside).
gold(653, begin('DATE')).
gold(654, outside).
gold(658, outside).
gold(659, outside).
gold(660, outside).
gold(661, outside).
gold(662, outside).
gold(663, outside).
gold(664, outside).
gold(665, outside).
gold(669, outside).
gold(670, outside).
gold(671, outside).
gold(672, begin('DATE')).
gold(673, inside('DATE')).
gold(674, inside('DATE')).
gold(675, inside('DATE')).
gold(676, inside('DATE')).
gold(677, outside).
gold(681, outside).
gold(682, outside).
gold(683, outside).
gold(684, outside).
gold(685, outside).
gold(686, begin('DATE')).
gold(687, outside).
gold(688, outside).
gold(689, outside).
gold(690, outside).
gold(691, begin('SET')).
gold(692, inside('SET')).
gold(693, outside).
gold(697, outside).
gold(698, outside).
gold(699, outside).
gold(700, outside).
gold(701, begin('TIME')).
gold(702, inside('TIME')).
gold(703, outside).
gold(704, outside).
gold(705, outside).
gold(706, outside).
gold(707, outside).
gold(711, outside).
gold(712, outside).
gold(713, outside).
gold(714, outside).
gold(715, outside).
gold(716, outside).
gold(717, outside).
gold(718, outside).
gold(722, begin('DATE')).
gold(723, inside('DATE')).
gold(724, outside).
gold(725, outside).
gold(726, outside).
gold(727, outside).
gold(728, outside).
gold(729, outside).
gold(730, outside).
gold(734, outside).
gold(735, outside).
gold(736, outside).
gold(737, outside).
gold(738, outside).
gold(739, begin('DURATION')).
gold(740, inside('DURATION')).
gold(741, outside).
gold(745, outside).
gold(746, outside).
gold(747, outside).
gold(748, outside).
gold(749, outside).
gold(750, begin('TIME')).
gold(751, inside('TIME')).
gold(755, outside).
gold(756, outside).
gold(757, outside).
gold(758, outside).
gold(759, outside).
gold(760, begin('DATE')).
gold(761, inside('DATE')).
gold(762, inside('DATE')).
gold(763, outside).
gold(767, outside).
gold(768, outside).
gold(769, outside).
gold(770, outside).
gold(771, outside).
gold(775, outside).
gold(776, outside).
gold(777, outside).
gold(778, outside).
gold(779, outside).
gold(780, outside).
gold(784, outside).
gold(785, outside).
gold(786, outside).
gold(787, outside).
gold(788, outside).
gold(789, begin('DATE')).
gold(790, outside).
gold(794, outside).
gold(795, outside).
gold(796, outside).
gold(797, outside).
gold(798, outside).
gold(799, outside).
gold(800, outside).
gold(801, outside).
gold(802, outside).
gold(803, outside).
gold(804, outside).
gold(805, begin('TIME')).
gold(806, inside('TIME')).
gold(807, outside).
gold(811, outside).
gold(812, outside).
gold(813, outside).
gold(814, begin('DURATION')).
gold(815, inside('DURATION')).
gold(816, inside('DURATION')).
gold(817, outside).
gold(821, outside).
gold(822, outside).
gold(823, outside).
gold(824, outside).
gold(825, outside).
gold(826, outside).
gold(827, outside).
gold(831, outside).
gold(832, outside).
gold(833, outside).
gold(834, outside).
gold(835, outside).
gold(836, begin('DATE')).
gold(837, outside).
gold(841, outside).
gold(842, outside).
gold(843, outside).
gold(844, outside).
gold(845, outside).
gold(846, outside).
gold(847, outside).
gold(848, outside).
gold(849, outside).
gold(850, outside).
gold(851, outside).
gold(852, outside).
gold(853, outside).
gold(854, outside).
gold(855, outside).
gold(859, outside).
gold(860, outside).
gold(861, outside).
gold(862, begin('DATE')).
gold(863, outside).
gold(864, begin('TIME')).
gold(865, inside('TIME')).
gold(869, outside).
gold(870, outside).
gold(871, outside).
gold(872, outside).
gold(873, outside).
gold(874, outside).
gold(875, outside).
gold(876, outside).
gold(877, outside).
gold(878, outside).
gold(882, outside).
gold(883, outside).
gold(884, outside).
gold(885, outside).
gold(886, begin('DATE')).
gold(887, inside('DATE')).
gold(888, inside('DATE')).
gold(889, outside).
gold(893, outside).
gold(894, outside).
gold(895, outside).
gold(896, outside).
gold(897, outside).
gold(898, begin('DURATION')).
gold(899, inside('DURATION')).
gold(900, outside).
gold(904, outside).
gold(905, outside).
gold(906, outside).
gold(907, outside).
gold(908, outside).
gold(909, outside).
gold(910, outside).
gold(911, outside).
gold(915, outside).
gold(916, outside).
gold(917, outside).
gold(918, begin('DATE')).
gold(919, inside('DATE')).
gold(920, outside).
gold(921, outside).
gold(922, outside).
gold(923, outside).
gold(927, outside).
gold(928, outside).
gold(929, outside).
gold(930, outside).
gold(931, begin('DATE')).
gold(932, outside).
gold(933, outside).
gold(934, outside).
gold(935, outside).
gold(936, outside).
gold(940, outside).
gold(941, outside).
gold(942, outside).
gold(943, outside).
gold(944, outside).
gold(948, outside).
gold(949, outside).
gold(950, outside).
gold(951, outside).
gold(952, outside).
gold(953, outside).
gold(954, begin('DURATION')).
gold(955, inside('DURATION')).
gold(956, outside).
gold(960, outside).
gold(961, outside).
gold(962, outside).
gold(963, outside).
gold(964, outside).
gold(965, outside).
gold(966, outside).
gold(967, outside).
gold(971, outside).
gold(972, outside).
gold(973, outside).
gold(974, outside).
gold(975, begin('SET')).
gold(976, inside('SET')).
gold(977, outside).
gold(981, outside).
gold(982, outside).
gold(983, outside).
gold(984, outside).
gold(985, outside).
gold(986, outside).
gold(987, outside).
gold(988, outside).
gold(989, outside).
gold(993, outside).
gold(994, outside).
gold(995, outside).
gold(996, outside).
gold(997, begin('DATE')).
gold(998, inside('DATE')).
gold(999, outside).
gold(1003, outside).
gold(1004, outside).
gold(1005, outside).
gold(1006, outside).
gold(1007, outside).
gold(1008, outside).
gold(1012, outside).
gold(1013, outside).
gold(1014, outside).
gold(1015, outside).
gold(1016, outside).
gold(1017, begin('DATE')).
gold(1018, inside('DATE')).
gold(1019, outside).
gold(1023, outside).
gold(1024, outside).
gold(1025, outside).
gold(1026, outside).
gold(1027, begin('DATE')).
gold(1028, inside('DATE')).
gold(1029, inside('DATE')).
gold(1030, inside('DATE')).
gold(1031, outside).
gold(1035, outside).
gold(1036, outside).
gold(1037, outside).
gold(1038, outside).
gold(1039, outside).
gold(1040, outside).
gold(1041, outside).
gold(1042, outside).
gold(1043, outside).
gold(1047, outside).
gold(1048, outside).
gold(1049, outside).
gold(1050, begin('TIME')).
gold(1051, inside('TIME')).
gold(1052, outside).
gold(1053, outside).
gold(1054, outside).
gold(1055, outside).
gold(1056, outside).
gold(1057, outside).
gold(1058, outside).
gold(1059, outside).
gold(1063, outside).
gold(1064, outside).
gold(1065, outside).
gold(1066, begin('DURATION')).
gold(1067, inside('DURATION')).
gold(1068, outside).
gold(1069, outside).
gold(1070, outside).
gold(1071, outside).
gold(1072, outside).
gold(1076, outside).
gold(1077, outside).
gold(1078, outside).
gold(1079, outside).
gold(1080, outside).
gold(1081, outside).
gold(1082, outside).
gold(1083, outside).
gold(1087, outside).
gold(1088, outside).
gold(1089, outside).
gold(1090, outside).
gold(1091, begin('SET')).
gold(1092, inside('SET')).
gold(1093, outside).
gold(1097, outside).
gold(1098, outside).
gold(1099, outside).
gold(1100, outside).
gold(1101, begin('DATE')).
gold(1102, inside('DATE')).
gold(1103, outside).
gold(1107, outside).
gold(1108, outside).
gold(1109, outside).
gold(1110, outside).
gold(1111, outside).
gold(1112, outside).
gold(1113, outside).
gold(1114, outside).
gold(1115, outside).
gold(1119, outside).
gold(1120, outside).
gold(1121, begin('TIME')).
gold(1122, outside).
gold(1123, outside).
gold(1124, outside).
gold(1125, outside).
gold(1126, outside).
gold(1130, outside).
gold(1131, outside).
gold(1132, outside).
gold(1133, outside).
gold(1134, outside).
gold(1135, outside).
gold(1136, outside).
gold(1137, outside).
gold(1138, begin('DURATION')).
gold(1139, outside).
gold(1143, outside).
gold(1144, outside).
gold(1145, outside).
gold(1146, outside).
gold(1147, outside).
gold(1148, outside).
gold(1149, begin('TIME')).
gold(1150, inside('TIME')).
gold(1151, begin('TIME')).
gold(1152, inside('TIME')).
gold(1153, outside).
gold(1157, outside).
gold(1158, outside).
gold(1159, outside).
gold(1160, outside).
gold(1161, outside).
gold(1162, outside).
gold(1163, outside).
gold(1164, outside).
gold(1168, outside).
gold(1169, outside).
gold(1170, outside).
gold(1171, outside).
gold(1172, outside).
gold(1173, begin('DURATION')).
gold(1174, inside('DURATION')).
gold(1175, outside).
gold(1179, outside).
gold(1180, outside).
gold(1181, outside).
gold(1182, outside).
gold(1183, begin('SET')).
gold(1184, inside('SET')).
gold(1185, outside).
gold(1189, outside).
gold(1190, outside).
gold(1191, outside).
gold(1192, outside).
gold(1193, outside).
gold(1194, outside).
gold(1195, outside).
gold(1199, outside).
gold(1200, outside).
gold(1201, outside).
gold(1202, outside).
gold(1203, outside).
gold(1204, begin('DATE')).
gold(1205, inside('DATE')).
gold(1206, outside).
gold(1210, outside).
gold(1211, outside).
gold(1212, outside).
gold(1213, outside).
gold(1214, outside).
gold(1215, begin('DATE')).
gold(1216, outside).
gold(1220, outside).
gold(1221, outside).
gold(1222, outside).
gold(1223, outside).
gold(1224, outside).
gold(1225, outside).
gold(1226, outside).
gold(1227, outside).
gold(1231, outside).
gold(1232, outside).
gold(1233, outside).
gold(1234, outside).
gold(1235, outside).
gold(1236, outside).
gold(1237, begin('DATE')).
gold(1238, outside).
gold(1242, outside).
gold(1243, outside).
gold(1244, begin('DATE')).
gold(1245, outside).
gold(1246, outside).
gold(1247, outside).
gold(1251, outside).
gold(1252, outside).
gold(1253, outside).
gold(1254, outside).
gold(1255, outside).
gold(1256, outside).
gold(1257, begin('DATE')).
gold(1258, inside('DATE')).
gold(1259, outside).
gold(1263, outside).
gold(1264, outside).
gold(1265, outside).
gold(1266, outside).
gold(1267, outside).
gold(1268, outside).
gold(1269, outside).
gold(1270, outside).
gold(1274, outside).
gold(1275, outside).
gold(1276, outside).
gold(1277, outside).
gold(1278, outside).
gold(1279, begin('DURATION')).
gold(1280, inside('DURATION')).
gold(1281, outside).
gold(1285, outside).
gold(1286, outside).
gold(1287, outside).
gold(1288, outside).
gold(1289, outside).
gold(1290, outside).
gold(1291, outside).
gold(1292, outside).
gold(1293, outside).
gold(1294, outside).
gold(1295, begin('TIME')).
gold(1296, outside).
gold(1300, outside).
gold(1301, outside).
gold(1302, outside).
gold(1303, outside).
gold(1304, outside).
gold(1305, outside).
gold(1306, outside).
gold(1307, outside).
gold(1308, outside).
gold(1309, outside).
gold(1313, outside).
gold(1314, outside).
gold(1315, outside).
gold(1316, outside).
gold(1317, outside).
gold(1318, outside).
gold(1319, outside).
gold(1320, outside).
gold(1321, outside).
gold(1325, begin('DATE')).
gold(1326, inside('DATE')).
gold(1327, inside('DATE')).
gold(1328, outside).
gold(1329, outside).
gold(1330, outside).
gold(1331, outside).
gold(1332, outside).
gold(1336, outside).
gold(1337, outside).
gold(1338, outside).
gold(1339, outside).
gold(1340, outside).
gold(1341, begin('DATE')).
gold(1342, inside('DATE')).
gold(1343, outside).
gold(1347, outside).
gold(1348, outside).
gold(1349, outside).
gold(1350, begin('DATE')).
gold(1351, inside('DATE')).
gold(1352, outside).
gold(1353, outside).
gold(1354, outside).
gold(1355, outside).
gold(1359, outside).
gold(1360, outside).
gold(1361, outside).
gold(1362, outside).
gold(1363, outside).
gold(1364, begin('DATE')).
gold(1365, outside).
